import { enter, watchForms } from "./forms.js";
import { watchBuilder } from "./builder.js";
import { goLive } from "./live.js";
import { trouble } from "./requests.js";

watchForms();
watchBuilder();
if (document.body.dataset.api) goLive();
else addEventListener("hashchange", () => location.reload()); // another link, opened in the same tab
if ("enter" in document.body.dataset) enter(location.hash.slice(1)).catch(trouble);
