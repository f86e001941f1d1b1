// Harper as a corrector of English: each finding takes its first suggestion. A line out for each line in.
//
//     npm install harper.js && node benchmarks/peers/harper.mjs < sources.txt
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";

const linter = new LocalLinter({ binary });
const lines = [];
for (let line of readFileSync(0, "utf8").split("\n")) {
  const lints = await linter.lint(line, { language: "plaintext" });
  let limit = Infinity;
  for (const lint of lints.sort((one, other) => other.span().start - one.span().start)) {
    if (lint.suggestion_count() && lint.span().end <= limit) {
      line = await linter.applySuggestion(line, lint, lint.suggestions()[0]);
      limit = lint.span().start;
    }
  }
  lines.push(line);
}
process.stdout.write(lines.join("\n"));
