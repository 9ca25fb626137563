// A form's values as the server compares them: by a field's name, a sorted list with nothing empty in it.

export function valuesOf(form, names) {
  const data = new FormData(form);
  const tidy = (value) => value.trim().replace(/\s+/g, " ");
  return Object.fromEntries(names.map((name) => [name, data.getAll(name).map(tidy).filter(Boolean).sort()]));
}

/** Show the values in the fields that differ from them, and make them what Undo goes back to. */
export function showValues(form, values) {
  const shown = valuesOf(form, Object.keys(values));
  for (const field of form.elements) {
    const wanted = values[field.name];
    if (!wanted || JSON.stringify(wanted) === JSON.stringify(shown[field.name])) continue;
    if (field.type === "radio") {
      field.checked = field.defaultChecked = wanted.includes(field.value);
    } else if (field.type === "checkbox") {
      if (field.checked !== wanted.includes(field.value)) field.checked = field.defaultChecked = !field.checked;
    } else if (field.options) {
      for (const option of field.options) option.defaultSelected = option.value === (wanted[0] ?? "");
      field.value = wanted[0] ?? "";
    } else {
      field.value = field.defaultValue = wanted[0] ?? "";
    }
  }
  form.dispatchEvent(new Event("values-shown"));
}
