// `npm run types` runs this with `--update`, which writes the file in place of comparing it.

import { compile } from "json-schema-to-typescript";
import { expect, test } from "vitest";
import openapi from "../src/generated/openapi.json";

test("generated/api.ts follows from openapi.json; if not, run `npm run types`", async () => {
  // OpenAPI 3.1's schemas are JSON Schema. openapi-typescript needs the API of TypeScript 5.
  const schemas = JSON.stringify(openapi.components.schemas);
  const $defs = JSON.parse(schemas.replaceAll("#/components/schemas/", "#/$defs/"));
  const types = await compile({ type: "object", $defs }, "Schemas", {
    bannerComment: "// Generated from openapi.json by `npm run types`. Do not edit.",
    additionalProperties: false,
    unreachableDefinitions: true,
  });
  await expect(types).toMatchFileSnapshot("../src/generated/api.ts");
}, 60_000);
