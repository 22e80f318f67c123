"""Traits, gear and names for the builder to offer. The traits and gear are the text's examples."""

COMPETENCES = {
    "Artificial intelligence": "starship majordomo",
    "Expatriate nobility": "ranger",
    "Gunslinger": "pistols",
    "Handyman": "plumber",
    "Martial artist": "kung fu",
    "Pilot": "helicopters",
    "Scholar": "historian",
    "Scientist": "physicist",
    "Smuggler": "fast talk",
}

POWERS = {
    "Bat-gadgets": "batarangs",
    "Gamma ray monster": "incredible strength",
    "Mjolnir": "if they be worthy",
    "Pyrokinesis": "fireballs",
    "Supersoldier": "amazing toughness",
    "Telepathy": "mental illusions",
}

GEAR = {
    "Adamantium claws": 2,
    "Adamantium shield": 3,
    "Adamantium skeleton": 1,
    "Armored costume": 2,
    "Custom pistol": 3,
    "Laser sword": 1,
    "Lockpick set": 1,
    "Magic-eating sword": 2,
    "Palmtop computer": 2,
    "Sniper rifle": 1,
    "Trick billy club": 1,
}

GIVEN_NAMES = ("Ada", "Bix", "Cleo", "Dex", "Etta", "Felix", "Ida", "Jules", "Mose", "Nina", "Otis", "Vera")
SURNAMES = (
    "Achebe",
    "Blake",
    "Castell",
    "Dunmore",
    "Ito",
    "Kovac",
    "Lark",
    "Okoro",
    "Quill",
    "Reyes",
    "Vane",
)
