// ./run package site
import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { builtSite, freshFolder, packages, root, zip } from "./folder.ts";

const folder = freshFolder("site");
// The compressed copies are for `quadrille serve`. A static host makes its own.
cpSync(builtSite, folder, { recursive: true, filter: (file) => !/\.(br|gz)$/.test(file) });
cpSync(join(root, "LICENSE"), join(folder, "LICENSE"));
zip(`${folder}.zip`, packages, basename(folder));

const single = join(packages, "quadrille.html");
cpSync(join(builtSite, "quadrille.html"), single);
console.log(single);
