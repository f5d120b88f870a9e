import type { JSX } from "preact";
import type { EntrantStatus, Standing } from "../../generated/protocol";
import { t } from "../../words/say";
import {
  type DisplayProps,
  EntryName,
  Heading,
  ScrollBox,
  Tag,
  useEntries,
  useMarks,
} from "./display";
import { includes } from "./entries";
import "./standings.css";

interface Column {
  name: string;
  of(standing: Standing): number;
}

const RECORD: Column[] = [
  { name: "points", of: ({ points }) => points },
  { name: "won", of: ({ won }) => won },
  { name: "drawn", of: ({ drawn }) => drawn },
  { name: "lost", of: ({ played, won, drawn }) => played - won - drawn },
];
const WALKOVERS: Column = { name: "walkovers", of: (one) => one.walkovers };

export function Standings({ event, me }: DisplayProps): JSX.Element {
  const { standings, state, bracket } = useEntries(event);
  const marks = useMarks(event.standings);
  const columns = standings.some(WALKOVERS.of) ? [...RECORD, WALKOVERS] : RECORD;
  const worthSaying: Record<EntrantStatus, boolean> = {
    in: false,
    away: state === "running",
    left: true,
    // After the final, that is everyone but the winner.
    out: !bracket.at(-1)?.[0]?.decided,
  };
  const isMissing = ({ status }: Standing): boolean => worthSaying[status];
  const tags = (member: Standing): JSX.Element => (
    <>
      {member.player === me && <Tag is="you" />}
      {member.bot && <Tag is="bot" />}
    </>
  );
  return (
    <ScrollBox label={t("standings-title")}>
      <table class="standings-table" aria-label={t("standings-title")}>
        <thead>
          <tr>
            <Heading of="rank" />
            <th scope="col">{t("column-entrant")}</th>
            {columns.map(({ name }) => (
              <Heading key={name} of={name} />
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((one) => (
            <tr key={one.player} aria-current={includes(one, me) || undefined}>
              <td>{one.rank}</td>
              <th scope="row" class={isMissing(one) ? "muted" : undefined}>
                <EntryName of={one} marks={marks} after={tags} />
                {isMissing(one) && <Tag is={one.status} />}
              </th>
              {columns.map(({ name, of }) => (
                <td key={name}>{of(one)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollBox>
  );
}
