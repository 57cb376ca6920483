import { expect, test } from "@playwright/test";
import { nativeRecords } from "../support/native";
import { PAGE_FILE } from "../support/places";
import { startFirefox, startWebKit } from "./drivers";
import { visitor } from "./visitor";

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  test(`the main jobs in ${name}`, async () => {
    const driver = await start(test.info().outputPath("home"));
    try {
      const user = visitor(driver, test.info().outputPath("files"));
      await user.go(PAGE_FILE);
      await user.click("Templates");
      const template = await user.download("Download Mini Sudoku");
      expect(nativeRecords(["check", template])[0]).toMatchObject({ size: 6, solutions: "unique" });
      await user.screenshot("templates");
    } finally {
      await driver.stop();
    }
  });
}
