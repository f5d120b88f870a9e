import { duel, expect, test } from "./support/fixtures";

test("a watched match survives a reload, the queue moves on, and the game changes", async ({
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer);
  const cy = await newPlayer();
  await cy.join(link, "Cy");
  await expect(ada.list("Queue")).toContainText(/Cy.*next up/);
  await cy.button("Leave queue").click();
  await expect(ada.list("Watching")).toContainText("Cy");

  await ada.playTo(1);
  await ada.button("Start").click();
  await bo.until(({ me }) => me);
  // Play waits for Bo, so the one point cannot fall before Cy has queued.
  await bo.page.goto("about:blank");
  await cy.until(({ me, others }) => !me && others.length === 2);
  await cy.button("Join queue").click();
  await expect(cy.place).toContainText("Watching · next up");
  await bo.page.goto(link);
  await bo.until(({ me }) => me);
  await bo.page.reload();
  await Promise.all([ada.jumpUntilResult(), bo.jumpUntilResult()]);

  const adaWon = await ada.result.getByText("1 – 0").isVisible();
  const [winner, loser] = adaWon ? ["Ada", "Bo"] : ["Bo", "Ada"];
  await expect(cy.result).toContainText(`${winner} wins`);
  await expect(cy.result).toContainText(`Wins so far: ${winner} 1`);
  await expect(cy.result).toContainText(`Next to play: ${adaWon ? "Ada and Cy" : "Cy and Bo"}`);
  await expect((adaWon ? bo : ada).place).toContainText("next up");

  await ada.button("Lobby").click();
  await ada.pickGame("Cards");
  await expect(cy.seats).toContainText(loser);
  await expect(cy.seats).toContainText(new RegExp(`${winner}.*1 win`));
  await ada.button("Start").click();
  await expect(cy.page.getByRole("timer")).toBeVisible();
  await expect(cy.place).toBeHidden();
  await cy.page.setViewportSize({ width: 360, height: 640 });
  await expect(cy.button("Leave")).toBeInViewport({ ratio: 1 });
});

test("the host locks the room, gives a seat away in mid-match, ends it and hands over", async ({
  server,
  newPlayer,
}) => {
  const { ada, bo, link } = await duel(newPlayer, undefined, "Football");
  await ada.page.getByLabel("Turn clock").selectOption("No clock");
  await ada.button("Lock room").click();
  await expect(bo.page.getByText("Locked: nobody new can join.")).toBeVisible();
  const phone = await newPlayer();
  await phone.page.goto(link);
  await expect(phone.page.getByRole("heading", { name: "This room is locked" })).toBeVisible();

  await ada.button("Start").click();
  await ada.button("Menu").click();
  await ada.button("Unlock room").click();
  await expect(ada.button("Lock room")).toBeVisible();
  await bo.page.close();
  await phone.button("Try again").click();
  await phone.rename("Bo again");
  await expect(phone.place).toContainText("Watching");
  await ada.button("Give seat of Bo").click();
  await ada.confirm("Bo again");
  await expect(phone.place).toBeHidden();
  await expect(ada.seats).toContainText("Bo again");
  await ada.button("Remove Bo").click();
  await ada.confirm("Remove");
  await expect(ada.list("Watching")).toBeHidden();

  await ada.button("End match").click();
  await ada.confirm("End match");
  await expect(phone.result).toContainText("Match abandoned");
  await ada.button("Menu").click();
  await ada.button("Make host: Bo again").click();
  await ada.confirm("Make host");
  await phone.button("Rematch").click();

  await expect(ada.button("Resign")).toBeVisible();
  await expect(ada.button("End match")).toBeHidden();
  await ada.button("Resign").click();
  await ada.confirm("Cancel");
  await expect(phone.page.getByText("Your turn", { exact: true })).toBeVisible();
  await ada.button("Resign").click();
  await ada.confirm("Resign");
  await expect(phone.result).toContainText(/You win!.*Ada resigned/);
  expect(await server.matches()).toMatchObject([{ reason: "resigned" }, { reason: "abandoned" }]);
});
