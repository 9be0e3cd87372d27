// What a front end's own tests do with the package, under either runner.
const work = require("./work.cjs");

module.exports = function checks({ test, expect }, api) {
  test("it scores, and simulates on workers", async () => {
    expect(await work(api)).toEqual({ points: 2700, trials: 400, sameAsSync: true });
  });

  test("it reads and quotes text beyond ASCII", () => {
    expect(api.canonical("一二三①②③🀄")).toBe("123m123p7z");
    expect(() => api.canonical("1m猫")).toThrow('"猫"');
    expect(api.Table.fromJSON(JSON.stringify(new api.Table({ rules: "wuhan" }))).legalActions().length).toBeGreaterThan(
      0,
    );
  });

  test("every kind of element draws", async () => {
    const won = 'hand="23m456p789s11122z" win="1m" by="tsumo"';
    document.body.innerHTML = `<mahjong-hand hand="123m"></mahjong-hand>
      <mahjong-hand ${won} show="score"></mahjong-hand>
      <mahjong-hand ${won} show="compare" rules="tenhou wrc"></mahjong-hand>
      <mahjong-calculator ${won}></mahjong-calculator>
      <mahjong-hand hand="123"></mahjong-hand>`;
    // Effects run a moment after the drawing, and the runner fails on any that throws.
    await new Promise((resume) => setTimeout(resume, 300));
    const [tiles, ...figures] = [...document.body.children].map((host) => host.shadowRoot);
    expect(tiles.querySelectorAll("svg").length).toBe(3);
    expect(figures.pop().textContent).toContain("no suit");
    for (const figure of figures) expect(figure.textContent).toContain("2,700");
  });
};
