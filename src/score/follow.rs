//! Makes decisions name things as the class and the assignment do now. One that cannot follow gets
//! a flag.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::model::{
    Asked, Class, Criterion, Decision, Entry, ExerciseOutline, Flag, Ground, Points, Rubric,
    id_key, successor,
};

/// A decision that is in none of the `grounds` was made on the class as it is.
pub fn follow(entries: &mut [Entry], grounds: &[Ground], class: &Class) {
    let views: Vec<_> = grounds.iter().map(|ground| Past::new(ground, class)).collect();
    let mut past_of = HashMap::new();
    for past in &views {
        for id in &past.ground.decisions {
            past_of.entry(id.as_str()).or_insert(past);
        }
    }
    let (keeps, students) = (last_keeps(entries), Students::of(class));
    for entry in entries {
        let past = past_of.get(entry.id.as_str()).copied();
        // Whoever kept it has seen the assignment as it was then.
        let when_last_kept =
            keeps.get(&entry.id).map_or(past, |keep| past_of.get(keep.as_str()).copied());
        follow_students(entry, &students, past);
        let is_for_no_one = entry.decision.target().is_none()
            && !entry.decision.students().is_empty()
            && !entry.decision.students().iter().any(|id| class.records.contains_key(id));
        let flag = follow_assignment(entry, class, past, when_last_kept);
        entry.flag = if is_for_no_one { Some(Flag::NoTarget) } else { flag };
    }
}

/// The id of the last keep that is not withdrawn, by that of the decision which it keeps.
fn last_keeps(entries: &[Entry]) -> HashMap<String, String> {
    let (mut withdrawn, mut keeps) = (HashSet::new(), HashMap::new());
    for entry in entries.iter().rev() {
        match &entry.decision {
            _ if withdrawn.contains(&entry.id) => {}
            Decision::Withdrawal { of, student: None } => drop(withdrawn.insert(of)),
            Decision::Keep { of, .. } => drop(keeps.entry(of.clone()).or_insert(entry.id.clone())),
            _ => {}
        }
    }
    keeps
}

/// A ground, with what each of its exercises has become.
struct Past<'a> {
    ground: &'a Ground,
    exercises: Vec<(&'a ExerciseOutline, Option<&'a ExerciseOutline>)>,
}

impl<'a> Past<'a> {
    fn new(ground: &'a Ground, class: &'a Class) -> Self {
        let pairs = ground
            .exercises
            .iter()
            .map(|then| (then, successor(then, &ground.exercises, &class.exercises)));
        Self { ground, exercises: pairs.collect() }
    }

    fn named(&self, name: &str) -> Option<(&'a ExerciseOutline, Option<&'a ExerciseOutline>)> {
        self.exercises.iter().copied().find(|(then, _)| then.name == name)
    }

    /// What today's exercise was then.
    fn forerunner(&self, now: &ExerciseOutline) -> Option<&'a ExerciseOutline> {
        self.exercises
            .iter()
            .find(|(_, own)| own.is_some_and(|own| own.name == now.name))
            .map(|(then, _)| *then)
    }

    /// The maximum of today's exercise, or of the total, as it was then.
    fn maximum(&self, now: Option<&ExerciseOutline>) -> Option<Points> {
        match now {
            Some(now) => self.forerunner(now).map(|then| then.max_score),
            None => Some(self.ground.exercises.iter().map(|then| then.max_score).sum()),
        }
    }

    /// Whether today's exercise, or the whole assignment, asks for nothing that it did not ask for
    /// then.
    fn asks_the_same(&self, now: Option<&ExerciseOutline>, class: &Class) -> bool {
        let is_same = |now: &ExerciseOutline| {
            self.forerunner(now).is_some_and(|then| covers(&then.rubric, &now.rubric))
        };
        now.map_or_else(|| class.exercises.iter().all(is_same), is_same)
    }
}

struct Students<'c> {
    class: &'c Class,
    by_id_key: HashMap<String, Vec<&'c String>>,
    by_hand_in: HashMap<&'c String, Vec<&'c String>>,
}

impl<'c> Students<'c> {
    fn of(class: &'c Class) -> Self {
        let mut students = Self { class, by_id_key: HashMap::new(), by_hand_in: HashMap::new() };
        for id in class.records.keys() {
            students.by_id_key.entry(id_key(id)).or_default().push(id);
            for key in class.hand_ins.get(id).into_iter().flatten() {
                students.by_hand_in.entry(key).or_default().push(id);
            }
        }
        students
    }

    /// If no one has the id now: the one who has it in another spelling, or else the one who has
    /// that student's work.
    fn now(&self, id: &str, past: Option<&Past>) -> String {
        if self.class.records.contains_key(id) {
            return id.to_owned();
        }
        let mut found = self.by_id_key.get(&id_key(id)).cloned().unwrap_or_default();
        if found.is_empty() {
            let keys = past.and_then(|past| past.ground.hand_ins.get(id)).into_iter().flatten();
            found.extend(keys.filter_map(|key| self.by_hand_in.get(key)).flatten());
            found.sort();
            found.dedup();
        }
        if let [only] = found[..] { only.clone() } else { id.to_owned() }
    }
}

fn follow_students(entry: &mut Entry, students: &Students, past: Option<&Past>) {
    for id in entry.decision.students_mut() {
        *id = students.now(id, past);
    }
    let sources = std::mem::take(&mut entry.sources).into_iter();
    entry.sources =
        sources.map(|(id, source)| (students.now(&id, past), source)).collect::<BTreeMap<_, _>>();
}

fn follow_assignment(
    entry: &mut Entry,
    class: &Class,
    past: Option<&Past>,
    when_last_kept: Option<&Past>,
) -> Option<Flag> {
    if let Decision::Answer { question, .. } = &mut entry.decision {
        let asked = past.and_then(|past| past.ground.questions.get(question)).into_iter().flatten();
        entry.further_questions = asked.filter_map(|asked| question_now(asked, past?)).collect();
        *question = entry.further_questions.pop().unwrap_or(question.clone());
        return None;
    }
    let is_pair = entry.decision.pair().is_some();
    let (mut then, mut now) = (None, None);
    if let Some(name) = entry.decision.exercise_mut() {
        (then, now) = match past.and_then(|past| past.named(name)) {
            Some((then, now)) => (Some(then), now),
            None => (None, class.exercises.iter().find(|exercise| exercise.name == *name)),
        };
        // What staff made of a pair changes no mark.
        let Some(now) = now else { return (!is_pair).then_some(Flag::NoTarget) };
        name.clone_from(&now.name);
    }
    let maximum = now
        .map_or_else(|| class.exercises.iter().map(|it| it.max_score).sum(), |now| now.max_score);
    let has_other_maximum =
        when_last_kept.and_then(|seen| seen.maximum(now)).is_some_and(|seen| seen != maximum);
    let asks_the_same = past.is_none_or(|past| past.asks_the_same(now, class));
    match &mut entry.decision {
        // Full marks and none mean the same on any scale.
        Decision::Override { score, .. }
            if asks_the_same && past.and_then(|it| it.maximum(now)) == Some(*score) =>
        {
            *score = maximum;
            None
        }
        Decision::Override { score, .. } => {
            (has_other_maximum && *score > Points::ZERO).then_some(Flag::MaximumChanged)
        }
        Decision::Adjustment { percent: false, .. } => {
            has_other_maximum.then_some(Flag::MaximumChanged)
        }
        Decision::Marked { .. } => {
            (then.is_some() && !asks_the_same).then_some(Flag::RubricChanged)
        }
        Decision::Item { item, .. } => follow_item(item, then, now?),
        Decision::Waiver { case, .. } => {
            follow_case(case, then, now?, when_last_kept.and_then(|seen| seen.forerunner(now?)))
        }
        _ => None,
    }
}

/// The id that the question has now.
fn question_now(asked: &Asked, past: &Past) -> Option<String> {
    let (then, now) = past.named(&asked.exercise)?;
    let (now, mut fact) = (now?, asked.fact.clone());
    // A fact that was renamed keeps its place. A finding may name its file after it.
    if then.facts.len() == now.facts.len() {
        for (old, new) in then.facts.iter().zip(&now.facts) {
            let rest = asked
                .fact
                .strip_prefix(old)
                .filter(|rest| rest.is_empty() || rest.starts_with(" ("));
            if !now.facts.contains(old)
                && !then.facts.contains(new)
                && let Some(rest) = rest
            {
                fact = format!("{new}{rest}");
            }
        }
    }
    Some(asked.question.id(&now.name, &fact))
}

/// Whether someone who went through the rubric `then` has seen every criterion of the one `now`.
fn covers(then: &Rubric, now: &Rubric) -> bool {
    let item_names = |criterion: &Criterion| {
        Vec::from_iter(criterion.items.iter().map(|item| item.name.clone()))
    };
    let is_same = |old: &Criterion, new: &Criterion| {
        old.is_earned() == new.is_earned()
            && (old.name == new.name || item_names(old) == item_names(new))
    };
    now.0.iter().all(|new| then.0.iter().any(|old| is_same(old, new)))
}

/// An item that was renamed is known by its text.
fn follow_item(
    name: &mut String,
    then: Option<&ExerciseOutline>,
    now: &ExerciseOutline,
) -> Option<Flag> {
    let text = then.and_then(|then| then.rubric.item(name)).map(|item| &item.text);
    let alike: Vec<_> = now.rubric.items().filter(|item| Some(&item.text) == text).collect();
    if let [only] = alike[..] {
        name.clone_from(&only.name);
    }
    now.rubric.item(name).is_none().then_some(Flag::NoTarget)
}

/// A case that was renamed is known by its input.
fn follow_case(
    name: &mut String,
    then: Option<&ExerciseOutline>,
    now: &ExerciseOutline,
    when_last_kept: Option<&ExerciseOutline>,
) -> Option<Flag> {
    let input_in = |exercise: Option<&ExerciseOutline>, name: &str| {
        exercise?.cases.get(name).cloned().flatten()
    };
    let input = input_in(then, name);
    if input.is_none() || input == input_in(Some(now), name) {
        return (!now.cases.contains_key(name)).then_some(Flag::NoTarget);
    }
    // Another case that had the same input all along is not this one.
    let alike =
        now.cases.iter().filter(|(other, own)| **own == input && input_in(then, other) != input);
    if let [(only, _)] = Vec::from_iter(alike)[..] {
        name.clone_from(only);
        return None;
    }
    if !now.cases.contains_key(name) {
        return Some(Flag::NoTarget);
    }
    when_last_kept
        .is_some_and(|_| input_in(when_last_kept, name) != input_in(Some(now), name))
        .then_some(Flag::CaseChanged)
}
