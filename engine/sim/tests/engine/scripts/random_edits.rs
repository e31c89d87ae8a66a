//! Random scripts, edited at random while they wait, beside a model that knows which wait is which.

use super::*;
use crate::fuzz::Dice;

/// Few, so that many waits are written alike. Each ends in the next tick.
const WAITS: [&str; 3] = ["wait(1", "wait_for(nap:start()", "wait_any({ 1 }"];
/// Each with how many times its body runs.
const BLOCKS: [(&str, &str, usize); 6] = [
    ("if yes(#) then", "end", 1),
    ("if not yes(#) then say 'never' else", "end", 1),
    ("for i# = 1, 2 do", "end", 2),
    ("for _, v# in ipairs { 1, 2 } do", "end", 2),
    ("for k# in pairs { a = 1, b = 2 } do", "end", 2),
    ("repeat", "until yes(#)", 1),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Step,
    Wait { form: usize, is_labelled: bool },
    Open(usize),
    Close(usize),
}

#[derive(Clone, Copy, PartialEq)]
struct Line {
    id: usize,
    kind: Kind,
}

#[derive(Clone)]
struct Model {
    lines: Vec<Line>,
    /// The id of the wait that it stands at.
    at: Option<usize>,
    /// For each open loop, its id and the turns that are left.
    turns: Vec<(usize, usize)>,
    said: Vec<usize>,
}

impl Model {
    fn place(&self, id: usize) -> Option<usize> {
        self.lines.iter().position(|line| line.id == id)
    }

    /// Runs to the next wait.
    fn run_from(&mut self, mut place: usize) {
        self.at = None;
        while let Some(&Line { id, kind }) = self.lines.get(place) {
            match kind {
                Kind::Step => self.said.push(id),
                Kind::Wait { .. } => return self.at = Some(id),
                Kind::Open(form) if BLOCKS[form].2 > 1 => self.turns.push((id, BLOCKS[form].2)),
                Kind::Open(_) => {}
                Kind::Close(_) => {
                    if let Some((_, left @ 2..)) = self.turns.pop_if(|(open, _)| *open == id) {
                        self.turns.push((id, left - 1));
                        place = self.place(id).unwrap();
                    }
                }
            }
            place += 1;
        }
    }

    fn source(&self) -> String {
        let text = |&Line { id, kind }: &Line| match kind {
            Kind::Step => format!("say({id})\n"),
            Kind::Wait { form, is_labelled: true } => format!("{}, 'w{id}')\n", WAITS[form]),
            Kind::Wait { form, .. } => format!("{})\n", WAITS[form]),
            Kind::Open(form) => BLOCKS[form].0.replace('#', &id.to_string()) + "\n",
            Kind::Close(form) => BLOCKS[form].1.replace('#', &id.to_string()) + "\n",
        };
        self.lines.iter().map(text).collect()
    }
}

struct Editor {
    dice: Dice,
    ids: usize,
}

impl Editor {
    fn line(&mut self, kind: Kind) -> Line {
        self.ids += 1;
        Line { id: self.ids, kind }
    }

    /// Inserts a step, a wait or a new block, or deletes a step or a wait.
    fn edit(&mut self, lines: &mut Vec<Line>, place: usize, may_delete: bool) {
        let wait = Kind::Wait { form: self.dice.below(WAITS.len()), is_labelled: self.dice.below(4) == 0 };
        let added = match self.dice.below(if may_delete { 8 } else { 5 }) {
            0 | 1 => vec![self.line(Kind::Step)],
            2 | 3 => vec![self.line(wait)],
            4 => {
                let form = self.dice.below(BLOCKS.len());
                let open = self.line(Kind::Open(form));
                vec![open, self.line(Kind::Step), Line { kind: Kind::Close(form), ..open }]
            }
            _ => {
                if matches!(lines.get(place), Some(Line { kind: Kind::Step | Kind::Wait { .. }, .. })) {
                    lines.remove(place);
                }
                return;
            }
        };
        lines.splice(place..place, added);
    }
}

/// Whether another wait could be taken for this one: it is written alike.
fn has_twin(model: &Model, wait: Line) -> bool {
    let Kind::Wait { form, is_labelled: false } = wait.kind else { return false };
    model.lines.iter().any(|line| {
        line.id != wait.id && matches!(line.kind, Kind::Wait { form: other, .. } if other == form)
    })
}

fn rules_of(models: &[Model]) -> Arc<Sources> {
    let script = |(model, place): (&Model, usize)| {
        format!("all[{place}] = script 's{place}' {{ run = function()\n{}end }}\n", model.source())
    };
    let head = "all = {} local function yes() return true end 
        local nap = script 'nap' { run = function() wait(1) end } ";
    pond(&rules(&models.iter().zip(0..).map(script).fold(head.to_owned(), |lua, script| lua + &script)))
}

fn pass_a_wait(model: &mut Model) {
    if let Some(place) = model.at.and_then(|id| model.place(id)) {
        model.run_from(place + 1);
    }
}

/// What the edited script says in all, if it goes on from the line at this place.
fn said_from(edited: &Model, place: usize) -> Vec<usize> {
    let mut model = edited.clone();
    model.run_from(place + 1);
    while model.at.is_some() {
        pass_a_wait(&mut model);
    }
    model.said
}

/// Where a wait has twins, nothing tells on which side of it a new step was put, or which twin was deleted. So it may
/// go on from a twin, but only from one that no step of the old script lies between.
fn is_right(model: &Model, edited: &Model, said: &[usize], has_uniform_cost: bool) -> bool {
    let id = model.at.unwrap();
    if has_uniform_cost {
        return edited.place(id).is_some_and(|place| said_from(edited, place) == said);
    }
    let was = model.place(id).unwrap();
    let keeps_sides = |place: usize| {
        let mut steps = (0..).zip(&model.lines).filter(|(_, line)| match line.kind {
            Kind::Wait { .. } => false,
            Kind::Close(form) => BLOCKS[form].2 > 1,
            _ => true,
        });
        let now = |line| edited.lines.iter().position(|other| other == line);
        steps.all(|(old, line)| now(line).is_none_or(|new| (old < was) == (new <= place)))
    };
    let old_steps =
        |said: &[usize]| Vec::from_iter(said.iter().copied().filter(|id| model.place(*id).is_some()));
    (0..edited.lines.len())
        .any(|place| keeps_sides(place) && old_steps(&said_from(edited, place)) == old_steps(said))
}

#[test]
fn no_step_runs_twice_or_is_skipped() {
    // One VM holds the scripts of many cases, since loading takes longer than all else.
    const CASES: usize = 50;
    let (mut taken, mut refused) = (0, 0);
    for dice in Dice::cases(6) {
        let (mut editor, mut before, mut after) = (Editor { dice, ids: 0 }, Vec::new(), Vec::new());
        let mut ticks = Vec::new();
        while before.len() < CASES {
            let mut model = Model { lines: Vec::new(), at: None, turns: Vec::new(), said: Vec::new() };
            for _ in 0..4 + editor.dice.below(14) {
                let place = editor.dice.below(model.lines.len() + 1);
                editor.edit(&mut model.lines, place, false);
            }
            model.run_from(0);
            let count = editor.dice.below(4);
            (0..count).for_each(|_| pass_a_wait(&mut model));
            let Some(place) = model.at.and_then(|id| model.place(id)) else { continue };
            let mut edited = model.clone();
            for _ in 0..1 + editor.dice.below(4) {
                let near = (place + editor.dice.below(7)).saturating_sub(3).min(edited.lines.len());
                editor.edit(&mut edited.lines, near, true);
            }
            ticks.push(count);
            before.push(model);
            after.push(edited);
        }
        let [mut old, mut new] =
            [&before, &after].map(|models| Simulation::load_quietly(rules_of(models)).unwrap());
        for (case, (model, edited)) in before.iter().zip(&after).enumerate() {
            old.start(&Start::default()).unwrap();
            ask(&mut old, &format!("saved.held = all[{case}]:start()"));
            (0..ticks[case]).for_each(|_| old.tick().unwrap());
            let wait = model.lines[model.place(model.at.unwrap()).unwrap()];
            let story = format!("at {} in\n{}\nedited to\n{}", wait.id, model.source(), edited.source());
            let has_uniform_cost = !has_twin(model, wait) && !has_twin(edited, wait);
            if let Err(problem) = new.restore(&old.snapshot().unwrap()) {
                assert_says(&problem.to_string(), &[&format!("pond:s{case}")]);
                assert!(!has_uniform_cost || edited.place(wait.id).is_none(), "refused {story}");
                refused += 1;
                continue;
            }
            taken += 1;
            while ask(&mut new, "saved.held:alive()") == "true" {
                new.tick().unwrap();
            }
            let said: Vec<usize> = log(&mut new).split_whitespace().map(|id| id.parse().unwrap()).collect();
            assert!(is_right(model, edited, &said, has_uniform_cost), "it said {said:?}, {story}");
        }
    }
    println!("{taken} edits were taken, and {refused} refused");
    assert!(taken > 3 * refused && refused > 0, "{taken} edits were taken, and {refused} refused");
}
