// A GM's hands: the steps that the workshop's tests share.

/** Follows a link on the Workshop card. */
export async function workshop(table, name) {
  await table.go("More");
  await table.tap(table.page.getByRole("link", { name }));
}

/** Prepares a plan, a question, and a scene with a detail and a foe. Every secret's name starts HUSH. */
export async function prepareSecrets(table) {
  await workshop(table, "Prepare an evening");
  await table.add("New plan", "HUSH plan");
  await table.add("New question", "HUSH question");
  await table.add("Prepare a scene", "HUSH crypt");
  await table.add("Prepare a detail", "HUSH cold air");
  await table.tap("Prepare foes");
  await table.add("New foe", "HUSH lich");
  await table.tap("Close");
}
