import { $, json, make } from "./shared.js";

const { paths, components } = await json("openapi.json");
const link = (name) => make("a", { href: `#${name}` }, name);
const joined = (parts) => parts.flatMap((part, index) => (index ? [" | ", ...part] : part));

function type(schema) {
  if (schema.$ref) return [link(schema.$ref.split("/").pop())];
  if (schema.anyOf ?? schema.oneOf) return joined((schema.anyOf ?? schema.oneOf).map(type));
  if (schema.items) return [...type(schema.items), "[]"];
  return [(schema.enum ?? (schema.const && [schema.const]))?.map((value) => JSON.stringify(value)).join(" | ") ?? schema.format ?? schema.type ?? "any"];
}

const row = (name, schema, note) =>
  make("tr", {}, make("td", {}, make("code", {}, name)), make("td", {}, ...type(schema)), make("td", { className: "muted" }, note));
const section = (id, title, text, rows) =>
  make("section", { id, className: "card" }, make("h3", {}, title), text && make("p", {}, text), make("table", {}, ...rows));
const bodyRow = (name, part) => part?.content?.["application/json"] && row(name, part.content["application/json"].schema);

for (const [path, methods] of Object.entries(paths)) {
  for (const [method, { operationId, description, parameters = [], requestBody, responses }] of Object.entries(methods)) {
    const given = parameters.map((one) => row(`${one.name} (${one.in})`, one.schema, one.description));
    const rows = [...given, bodyRow("body", requestBody), bodyRow("answer", responses[200])];
    $("routes").append(section(operationId, `${method.toUpperCase()} ${path}`, description, rows));
  }
}
for (const [name, { properties = {}, required = [], description }] of Object.entries(components.schemas)) {
  const rows = Object.entries(properties).map(([key, one]) => row(required.includes(key) ? key : `${key}?`, one, one.description));
  $("routes").append(section(name, name, description, rows));
}
