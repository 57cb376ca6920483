import { createHash } from "node:crypto";
import { fromSeptets, toSeptets } from "../src/engine/septets";
import { expect, test } from "./support/fixtures";

test.skip(({ origin }) => origin === "host");

test("bytes come back from their text, whatever their length and end", () => {
  for (let length = 0; length <= 64; length++) {
    for (const bytes of [createHash("sha512").update(String(length)).digest(), Buffer.alloc(64)]) {
      const text = toSeptets(bytes.subarray(0, length));
      expect([...text].filter((character) => '\0\n\r"<\\'.includes(character))).toEqual([]);
      expect(Buffer.from(fromSeptets(text))).toEqual(bytes.subarray(0, length));
    }
  }
});
