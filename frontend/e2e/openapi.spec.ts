import { spawnSync } from "node:child_process";
import { expect, needs, test } from "./support/fixtures";

needs("KICKABOUT_TEST_PYTHONPATH");

function validate(document) {
  const env = { ...process.env, PYTHONPATH: process.env.KICKABOUT_TEST_PYTHONPATH };
  const options = { env, input: JSON.stringify(document), encoding: "utf8" } as const;
  return spawnSync("python3", ["-m", "openapi_spec_validator", "-"], options);
}

test("a validator passes the OpenAPI document, and fails it without a description", async ({
  server,
}) => {
  const document = await server.admin("openapi.json");
  const { status, stdout, stderr } = validate(document);
  expect(status, stdout + stderr).toBe(0);
  delete document.paths["/api/admin/rooms"].get.responses[200].description;
  expect(validate(document).stdout).toContain("description");
});
