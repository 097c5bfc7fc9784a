// Applies a Manabrew state patch, leaving the old value untouched.

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const keyOf = (item) => (typeof item.id === "string" ? item.id : `${item.zone}/${item.ownerId}`);

export function applyPatch(old, patch) {
  if (!isObject(patch)) return patch;
  if ("$v" in patch) return patch.$v;
  const { $d = [], $k, $o, ...fields } = patch;
  if (!$k && !$o) {
    return Object.fromEntries(edit(Object.entries(isObject(old) ? old : {}), $d, fields));
  }
  const items = edit(
    (Array.isArray(old) ? old : []).map((item) => [keyOf(item), item]),
    $d,
    $k,
  );
  return ($o ?? [...items.keys()]).filter((key) => items.has(key)).map((key) => items.get(key));
}

function edit(entries, removals, changes = {}) {
  const result = new Map(entries);
  for (const key of removals) result.delete(key);
  for (const [key, patch] of Object.entries(changes)) {
    result.set(key, applyPatch(result.get(key), patch));
  }
  return result;
}
