// Packs the site given, with its table/ folder, into the folder given.
import { writePackages } from "./packages.mjs";
import { PACKAGES } from "./packing.mjs";
import { filesOf } from "./stamp.mjs";

const [site, folder] = process.argv.slice(2);
writePackages(site, filesOf(site).filter((path) => !Object.hasOwn(PACKAGES, path)), folder);
