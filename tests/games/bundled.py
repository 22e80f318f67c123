from pkgutil import iter_modules

import sideman.games

GAMES = [module.name for module in iter_modules(sideman.games.__path__)]
