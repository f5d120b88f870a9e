//! Drop discs into columns, and be the first to line up enough of them.

use kickabout::{Game, OptionSpec, Rules, Seat, Setup, TurnGame};
use serde::{Deserialize, Serialize};

kickabout::game!(Game::turns::<State>());

const COLUMNS: usize = 7;
const ROWS: usize = 6;
const IN_A_ROW: OptionSpec = OptionSpec::range("in_a_row", 3..=5, 4);

#[derive(Clone, Serialize)]
pub struct State {
    /// Whose disc is where, from the bottom up.
    columns: [Vec<Seat>; COLUMNS],
    mover: Seat,
    in_a_row: usize,
    /// The winning discs, by column and row; empty until there are some.
    line: Vec<(usize, usize)>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Action {
    pub column: usize,
}

impl State {
    /// The mover's discs in an unbroken run through a place, both ways along `(right, up)`.
    fn run(&self, (x, y): (usize, usize), (right, up): (isize, isize)) -> Vec<(usize, usize)> {
        let own = |step: isize| {
            let (x, y) = (x.checked_add_signed(step * right)?, y.checked_add_signed(step * up)?);
            (*self.columns.get(x)?.get(y)? == self.mover).then_some((x, y))
        };
        (0..).map_while(own).chain((1..).map_while(|step| own(-step))).collect()
    }
}

impl Rules for State {
    const ID: &str = "demo-turns";
    const OPTIONS: &[OptionSpec] = &[IN_A_ROW];

    fn start(setup: &Setup) -> State {
        let in_a_row = IN_A_ROW.number(&setup.options) as usize;
        State { columns: Default::default(), mover: 0, in_a_row, line: Vec::new() }
    }

    fn scores(&self) -> Vec<u32> {
        (0..2).map(|seat| u32::from(self.winners() == Some(vec![seat]))).collect()
    }

    fn winners(&self) -> Option<Vec<Seat>> {
        let is_full = self.columns.iter().all(|discs| discs.len() == ROWS);
        if self.line.is_empty() { is_full.then(Vec::new) } else { Some(vec![1 - self.mover]) }
    }
}

impl TurnGame for State {
    type Action = Action;
    type View = State;

    const BOTS_LOOK_AHEAD: bool = true;

    fn to_move(&self) -> Vec<Seat> {
        vec![self.mover]
    }

    fn legal(&self, _: Seat) -> Vec<Action> {
        let open = (0..COLUMNS).filter(|&column| self.columns[column].len() < ROWS);
        open.map(|column| Action { column }).collect()
    }

    fn apply(&mut self, seat: Seat, &Action { column }: &Action) {
        let place = (column, self.columns[column].len());
        self.columns[column].push(seat);
        let runs = [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| self.run(place, way));
        self.line = runs.into_iter().filter(|run| run.len() >= self.in_a_row).flatten().collect();
        self.mover = 1 - seat;
    }

    fn view(&self, _: Option<Seat>) -> State {
        self.clone()
    }
}
