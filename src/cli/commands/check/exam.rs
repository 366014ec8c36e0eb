//! Running the checks of an exercise on one solution.

use std::path::PathBuf;
use std::slice;

use super::dice::Dice;
use super::exercises::{Check, Exercise, Need};
use super::find::Solution;
use super::finding::{Finding, Grade, Outcome, Stop};
use super::project::Project;
use super::report::Report;
use super::script::{Miss, Script};
use crate::cli::failure::Result;
use crate::cli::java::{Class, Jvm, Reply, Signature, Source, Trouble, TroubleKind};
use crate::cli::wording::join;

/// A compiled solution, and its grades so far.
pub struct Exam<'a, 'j> {
    pub dice: Dice,
    pub sources: &'a [Source],
    /// What `System.lineSeparator()` returns once the classes are loaded again.
    pub line_separator: &'static str,
    exercise: &'static Exercise,
    classes: Vec<Class>,
    grades: Vec<(&'static str, Grade)>,
    jvm: &'a mut Jvm<'j>,
}

pub fn check(
    solution: &Solution,
    class_path: &[PathBuf],
    seed: u64,
    jvm: &mut Jvm,
) -> Result<Report> {
    let exercise = solution.exercise;
    let mut project = Project::new(solution);
    let grades = match project.compile(class_path, jvm) {
        Err(Stop::Aborted(failure)) => return Err(failure),
        Err(Stop::Graded(grade)) => {
            let skip = |check: &Check| (check.name, Grade::Skipped(String::new()));
            let skipped = exercise.checks.iter().map(skip);
            [("compiles", grade)].into_iter().chain(skipped).collect()
        }
        Ok(classes) => {
            let mut exam = Exam {
                dice: Dice::new(seed),
                sources: &project.sources,
                line_separator: "\n",
                exercise,
                classes,
                grades: vec![("compiles", Grade::Pass)],
                jvm,
            };
            for check in exercise.checks {
                (exam.dice, exam.line_separator) = (Dice::new(seed), "\n");
                let grade = exam.grade(check)?;
                exam.grades.push((check.name, grade));
            }
            exam.grades
        }
    };
    Ok(Report {
        path: solution.path().display().to_string(),
        exercise: exercise.name,
        supplied: project.supplied,
        grades,
    })
}

impl Exam<'_, '_> {
    fn grade(&mut self, check: &Check) -> Result<Grade> {
        let outcome = self.require(check.needs).and_then(|()| (check.run)(self));
        let grade = match outcome.and_then(|()| self.warn_if_private(check.needs)) {
            Ok(()) => Grade::Pass,
            Err(Stop::Graded(grade)) => grade,
            Err(Stop::Aborted(failure)) => return Err(failure),
        };
        // A failure may hide a later warning, but a warning never hides a failure.
        let is_repeat = self.grades.iter().any(|(_, told)| match (told, &grade) {
            (Grade::Fail(told), Grade::Fail(new) | Grade::Warn(new))
            | (Grade::Warn(told), Grade::Warn(new)) => {
                new.cause.is_some() && new.cause == told.cause
            }
            _ => false,
        });
        Ok(if is_repeat {
            Grade::already_told()
        } else {
            grade
        })
    }

    fn failures(&self) -> impl Iterator<Item = &Finding> {
        self.grades.iter().filter_map(|(_, grade)| match grade {
            Grade::Fail(finding) => Some(&**finding),
            _ => None,
        })
    }

    pub fn has_failed(&self) -> bool {
        self.failures().next().is_some()
    }

    pub fn has_passed(&self, check: &str) -> bool {
        self.grades
            .iter()
            .any(|(name, grade)| *name == check && matches!(grade, Grade::Pass | Grade::Warn(_)))
    }

    pub fn has_told(&self, cause: &str) -> bool {
        self.failures()
            .any(|told| told.cause.as_deref() == Some(cause))
    }

    pub fn class(&self, name: &str) -> Result<&Class, Stop> {
        if let Some(class) = self.classes.iter().find(|class| class.name == name) {
            return Ok(class);
        }
        let is_declared = self.sources.iter().any(|source| source.declares(name));
        if self.exercise.files.contains(&name) && !is_declared {
            let reason = format!("there is no {name}.java");
            return Err(Stop::Graded(Grade::Skipped(reason)));
        }
        let names = self.classes.iter().map(|class| class.name.as_str());
        let nearest = nearest(names, |other| likeness(other, name));
        let rule = "The class must have exactly this name, and be outside any other class.";
        Err(missing(&format!("class {name}"), nearest, rule))
    }

    /// Stops unless the solution has these methods, and none of them has ended a JVM.
    pub fn require(&self, needs: &[Need]) -> Outcome {
        for &Need(class, wanted) in needs {
            let (class, wanted) = (self.class(class)?, Signature(wanted));
            let method = wanted.result().map_or("<init>", |_| wanted.name());
            let mut fatal = self.failures().flat_map(|told| &told.fatal_methods);
            if fatal.any(|name| name == method) {
                return Err(Stop::already_told());
            }
            if class.methods().any(|found| found.serves_as(wanted)) {
                continue;
            }
            return Err(self.missing_method(class, wanted));
        }
        Ok(())
    }

    fn warn_if_private(&self, needs: &[Need]) -> Outcome {
        for &Need(class, wanted) in needs {
            let methods = self.class(class)?.methods();
            let mut serving = methods.filter(|found| found.serves_as(Signature(wanted)));
            if let Some(found) = serving.next_back().filter(|found| found.is("private")) {
                let rule = "A test in another class cannot call what is private.";
                let mut finding = Finding::new(format!("public {wanted}"), found.0, rule);
                finding.cause = Some(found.0.to_owned());
                return Err(Stop::from(finding).only_warn());
            }
        }
        Ok(())
    }

    fn missing_method(&self, class: &Class, wanted: Signature) -> Stop {
        let could_be_meant = |found: &Signature| {
            let has_own_task = self.exercise.methods().any(|name| name == found.name());
            let is_same_kind = found.result().is_some() == wanted.result().is_some();
            found.name() == wanted.name() || is_same_kind && !has_own_task
        };
        let nearest = nearest(class.methods().filter(could_be_meant), |found| {
            let fits = [found.has_parameters_of(wanted), found.has_types_of(wanted)];
            likeness(found.name(), wanted.name()) + fits.map(f64::from).iter().sum::<f64>() / 4.0
        });
        let mut rule = format!("{} must have exactly this signature.", class.name);
        if wanted.result().is_none() {
            rule += " A constructor has no return type, not even void.";
        }
        missing(
            &format!("public {}", wanted.0),
            nearest.map(|found| found.0),
            &rule,
        )
    }

    /// Loads the classes afresh.
    pub fn load(&mut self) -> Result<()> {
        // A debugging print in one of these must not spoil the output of a method that calls it.
        let is_silent = |name: &&str| !name.starts_with("print") && !name.starts_with("display");
        let mut muted = vec!["<clinit>", "toString", "description"];
        muted.extend(self.exercise.methods().filter(is_silent));
        self.jvm.load(self.line_separator, &muted)
    }

    /// Runs scripts one after another, up to the first that has trouble.
    pub fn run(&mut self, scripts: &[Script]) -> Result<Vec<Reply>> {
        let groups = scripts.iter().map(|script| script.steps.iter());
        self.jvm
            .run(groups.map(|steps| steps.map(|step| (step.java.as_str(), step.question))))
    }

    pub fn run_one(&mut self, script: &Script) -> Result<Reply> {
        Ok(self.run(slice::from_ref(script))?.remove(0))
    }

    pub fn first_miss(&mut self, scripts: &[Script]) -> Result<Option<Miss>> {
        let replies = self.run(scripts)?;
        Ok(replies.iter().enumerate().find_map(|(script, reply)| {
            let miss = scripts[script].judge(reply)?;
            Some(Miss { script, ..miss })
        }))
    }

    /// Describes a miss for the report. Earlier scripts get braces, since they declare the same
    /// variables.
    pub fn finding(&self, scripts: &[Script], miss: &Miss) -> Box<Finding> {
        let block = |script: &Script| {
            let statements = script.steps.iter().map(|step| &step.java);
            format!("{{ {}; }}", join(statements, "; "))
        };
        let steps = &scripts[miss.script].steps[..=miss.step];
        let calls = steps.iter().map(|step| format!("{};", step.java));
        let step = &steps[miss.step];
        let expected = match step.expected.as_str() {
            "" => "a normal return",
            expected => expected,
        };
        let mut finding = Finding::new(expected, "", step.rule);
        finding.calls = scripts[..miss.script]
            .iter()
            .map(block)
            .chain(calls)
            .collect();
        match &miss.got {
            Ok(answer) => finding.got = answer.clone(),
            Err(trouble) => self.describe(trouble, &mut finding),
        }
        finding
    }

    fn describe(&self, trouble: &Trouble, finding: &mut Finding) {
        let seconds = self.jvm.time_limit().as_secs_f64();
        let what = match trouble.kind {
            TroubleKind::Exception if trouble.message.starts_with("StackOverflowError") => {
                "StackOverflowError: the recursion does not end"
            }
            TroubleKind::Exception => &trouble.message,
            TroubleKind::ReadsInput => "a read of System.in (stdin), where nobody types",
            TroubleKind::EndlessOutput => "endless printing (over 4 MiB of output in one call)",
            TroubleKind::Timeout => {
                &format!("no answer within the time limit of {seconds} s, as from an endless loop")
            }
            TroubleKind::OutOfMemory => "OutOfMemoryError: the 256 MiB of memory are used up",
            TroubleKind::Exit => "a call of System.exit, which ends the whole program",
            TroubleKind::Crash => "the end of the JVM, during one of these calls",
        };
        // An exception's message may have any length.
        finding.got = what.chars().take(300).collect();

        let lines = trouble.frames.iter().filter_map(|frame| {
            let source = self.sources.iter().find(|file| file.name == frame.file)?;
            let code = source.text.lines().nth(frame.line.checked_sub(1)?)?;
            Some((frame, source, code.trim()))
        });
        for (frame, source, code) in lines {
            let place = format!("{}:{}", frame.file, frame.line);
            if finding.place.is_none() && !self.is_given(source) {
                finding.place = Some(place.clone());
                let kind = what.split(':').next().unwrap_or_default();
                finding.cause = Some(format!("{kind} in {} of {}", frame.method, frame.file));
            }
            finding.trace.push(format!("at {place}:  {code}"));
            if trouble.kind.ends_the_jvm() {
                finding.fatal_methods.push(frame.method.clone());
            }
        }
    }

    /// Whether a file is one that the course hands out, and so not the place to look for a bug.
    fn is_given(&self, source: &Source) -> bool {
        self.exercise.supplied.is_some_and(|(class, _)| {
            source.types == [class] && !self.exercise.files.contains(&class)
        })
    }
}

fn missing(wanted: &str, nearest: Option<&str>, rule: &str) -> Stop {
    let got = nearest.map_or("nothing like it".to_owned(), |nearest| {
        format!("none; the nearest is {nearest}")
    });
    let mut finding = Finding::new(wanted, got, rule);
    finding.cause = Some(wanted.to_owned());
    finding.into()
}

fn nearest<T: Copy>(candidates: impl Iterator<Item = T>, score: impl Fn(T) -> f64) -> Option<T> {
    candidates.max_by(|&one, &other| score(one).total_cmp(&score(other)))
}

fn likeness(one: &str, other: &str) -> f64 {
    strsim::normalized_levenshtein(&one.to_lowercase(), &other.to_lowercase())
}
