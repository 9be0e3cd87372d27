import type { VNode } from "preact";
import { parse } from "../../api/index.js";
import { GAMES } from "../../locales/games/index.js";
import { GUIDE } from "../../locales/page/guide.js";
import { say } from "../../locales/page/phrases.js";
import { plainHand } from "../../tiles/plain-hand.js";
import { houseRules } from "../embed/facts.js";
import { FEATURED_GAMES } from "../model/games.js";
import { BETWEEN } from "../results/left-out.js";
import { useLanguage, usePhrases } from "../ui/language.js";
import { useNames } from "../ui/names.js";
import { Hand } from "../ui/tile.js";
import type { ViewProps } from "../ui/view-props.js";
import { chaptersOf, runsOf } from "./chapters.js";
import { Jumps } from "./jumps.js";
import { PatternList, PATTERNS_ID } from "./pattern-list.js";
import { WorkedHand } from "./worked-hand.js";

function Paragraph({ marked }: { marked: string }): VNode {
  return (
    <>
      {runsOf(marked).map(({ kind, text }, at) => {
        if (kind === "tiles") return <Hand key={at} {...plainHand({ hand: text, gaps: true }, parse)} />;
        return kind === "term" ? <b key={at}>{text}</b> : text;
      })}
    </>
  );
}

/** How the game in use is played, under its house rules, and then all its patterns. */
export function Guide(props: ViewProps): VNode {
  const t = usePhrases(GUIDE);
  const lang = useLanguage();
  const { rules, name, handState } = props;
  const { ruleset } = handState;
  const names = useNames(ruleset);
  // The guides compare their games with the first on the page.
  const [known] = FEATURED_GAMES.map((game) => say(game.name, lang));
  const chapters = chaptersOf(ruleset, lang).map((chapter) => ({
    ...chapter,
    title: t(chapter.id, { rules: known ?? "" }),
  }));
  const changes = houseRules(rules, lang);
  return (
    <div class="guide">
      <div class="stack">
        <section class="card">
          <h2>{t("title", { rules: name.trim() || names.preset(ruleset.id) })}</h2>
          <p>{say(GAMES[ruleset.family].primer, lang)}</p>
          {changes.length > 0 && <small>{t("houseRules", { changes: changes.join(BETWEEN) })}</small>}
          <Jumps label={t("contents")} places={[...chapters, { id: PATTERNS_ID, title: t("patterns") }]} />
        </section>
        {chapters.map(({ id, title, paragraphs }) => (
          <section key={id} class="card chapter">
            <h2 id={id} tabIndex={-1}>
              {title}
            </h2>
            {paragraphs.map((marked) => (
              <p key={marked}>
                <Paragraph marked={marked} />
              </p>
            ))}
            {id === "pay" && <WorkedHand rules={rules} />}
          </section>
        ))}
      </div>
      <PatternList {...props} />
    </div>
  );
}
