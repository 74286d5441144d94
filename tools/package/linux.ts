// ./run package
import { execFileSync } from "node:child_process";
import { basename, dirname } from "node:path";
import { assembleTree } from "./tree.ts";

const tree = assembleTree();
const archive = `${tree}.tar.gz`;
const anonymously = ["--owner=0", "--group=0", "--numeric-owner", "--mode=go=rX", "--sort=name"];
execFileSync("tar", ["-czf", archive, ...anonymously, "-C", dirname(tree), basename(tree)]);
console.log(archive);
