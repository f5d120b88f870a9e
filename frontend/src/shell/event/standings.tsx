import type { JSX } from "preact";
import type { EntrantStatus, Standing } from "../../generated/protocol";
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
  short: string;
  title: string;
  of(standing: Standing): number;
}

const RECORD: Column[] = [
  { short: "Pts", title: "Points", of: ({ points }) => points },
  { short: "W", title: "Won", of: ({ won }) => won },
  { short: "D", title: "Drawn", of: ({ drawn }) => drawn },
  { short: "L", title: "Lost", of: ({ played, won, drawn }) => played - won - drawn },
];
const WALKOVERS: Column = { short: "WO", title: "Won by walkover", of: (one) => one.walkovers };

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
      {member.player === me && <Tag>you</Tag>}
      {member.bot && <Tag>bot</Tag>}
    </>
  );
  return (
    <ScrollBox label="Standings">
      <table class="standings-table" aria-label="Standings">
        <thead>
          <tr>
            <Heading short="#" title="Rank" />
            <th scope="col">Name</th>
            {columns.map(({ short, title }) => (
              <Heading key={short} short={short} title={title} />
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((one) => (
            <tr key={one.player} aria-current={includes(one, me) || undefined}>
              <td>{one.rank}</td>
              <th scope="row" class={isMissing(one) ? "muted" : undefined}>
                <EntryName of={one} marks={marks} after={tags} />
                {isMissing(one) && <Tag>{one.status}</Tag>}
              </th>
              {columns.map(({ short, of }) => (
                <td key={short}>{of(one)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </ScrollBox>
  );
}
