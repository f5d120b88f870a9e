import { expect, test } from "@kickabout/e2e/fixtures";

const MARKUP = `<img src=x> & "more"`;
const box = (player) => player.page.getByRole("textbox", { name: "Your answer" });
const ballot = (player) => player.list("Answers").getByRole("button");

test("three answer in secret and vote, and an erased player's words leave the replay", async ({
  newPlayer,
  server,
}) => {
  const [ada, bo, cy] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const link = await ada.makeRoom("Banter");
  await ada.rename("Ada");
  await bo.join(link, "Bo");
  await cy.join(link, "Cy");
  await ada.setOption("Rounds", 1);
  await ada.button("Start").click();

  await box(bo).fill("Half a thought");
  await box(ada).fill(MARKUP);
  await ada.button("Answer").dblclick();
  await expect(ada.page.getByText("Waiting for 2 players")).toBeVisible();
  await cy.button("Give me an idea").click();
  const idea = await box(cy).inputValue();
  await box(cy).press("Enter");
  await expect(ada.page.getByText("Bo’s turn")).toBeVisible();
  await expect(bo.page.getByText(MARKUP)).toHaveCount(0);
  await expect(box(bo)).toHaveValue("Half a thought");
  await box(bo).press("Enter");

  await expect(bo.page.getByText("Vote for the best answer.")).toBeFocused();
  await expect(ballot(ada).filter({ hasText: MARKUP })).toBeDisabled();
  await ballot(ada).filter({ hasText: idea }).click();
  // What is chosen shows by more than its colour.
  await expect(ballot(ada).filter({ hasText: idea })).toHaveCSS(
    "text-decoration-line",
    "underline",
  );
  await bo.page.reload();
  for (const player of [bo, cy]) await ballot(player).filter({ hasText: MARKUP }).click();
  await expect(ada.result).toContainText("You win!");
  await expect(cy.page.getByRole("region", { name: "Last round" })).toContainText(`+2${MARKUP}Ada`);

  const [{ players }] = await server.matches();
  await server.act("POST", `players/${players[0].id}/erase`);
  expect(server.history("verify")).toContain("Checked 1 match; 0 failed");
  const viewer = await cy.openReplay();
  await viewer.page.getByRole("slider").press("End");
  const reveal = viewer.page.getByRole("region", { name: "Last round" });
  await expect(reveal).toContainText("+2ErasedErased player");
  await expect(reveal).toContainText("Half a thought");
});

test("a TV shows all the answers of a full table", async ({ newPlayer }) => {
  const [ada, tv] = [
    await newPlayer(),
    await newPlayer({ viewport: { width: 1280, height: 720 } }),
  ];
  const link = await ada.makeRoom("Banter");
  await tv.page.goto(`/tv/${link.split("/").pop()}`);
  for (let seated = 2; seated <= 16; seated++) {
    await ada.page
      .getByRole("button", { name: /Add.* bot/ })
      .first()
      .press("Enter");
    await expect(tv.seats.getByRole("listitem")).toHaveCount(seated);
  }
  await ada.button("Start").click();
  await box(ada).fill("word ".repeat(16));
  await box(ada).press("Enter");
  await expect(ballot(tv)).toHaveCount(16);
  await expect(ballot(tv).last()).toBeInViewport({ ratio: 1 });
  await expect(tv.list("Points")).toBeInViewport({ ratio: 0.99 });
});
