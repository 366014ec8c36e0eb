//! What an exercise consists of.

use super::exam::Exam;
use super::explain::PLACEHOLDER;
use super::finding::Grade;
use super::java::{Method, Result, Signature};

pub struct Exercise {
    pub name: &'static str,
    /// The files to hand in. The first one stands for the solution.
    pub files: &'static [JavaFile],
    /// A file for a solution that comes without it, and the code that replaces its placeholder.
    pub supplied: Option<(JavaFile, &'static str)>,
    pub checks: &'static [Check],
    /// Runs the cases.
    pub test: fn(&mut Exam) -> Result<()>,
}

#[derive(Clone, Copy)]
pub struct JavaFile {
    /// The class after which the file is named.
    pub class: &'static str,
    /// What `start` writes. It is also where the signatures of the methods are stated.
    pub skeleton: &'static str,
}

pub struct Check {
    pub name: &'static str,
    /// The methods that it answers for. Each method has one check.
    pub methods: &'static [Method],
    /// The methods of other checks whose faults could make this one fail too.
    pub rests_on: &'static [Method],
    pub worth: Worth,
    pub inspect: Inspection,
}

/// What a check looks at besides the cases. It gives a grade if something is wrong.
type Inspection = fn(&mut Exam) -> Result<Option<Grade>>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Worth {
    /// A task of the handout.
    Task,
    /// A demand that earns nothing by itself, such as private fields.
    Condition,
    /// Something that can only warn.
    Advice,
}

impl Exercise {
    pub fn methods(&self) -> Vec<Method> {
        let methods = self.checks.iter().flat_map(|check| check.methods);
        methods.copied().collect()
    }

    /// The classes that the checks use. A class may come more than once.
    pub fn classes(&self) -> impl Iterator<Item = &'static str> + use<> {
        let named = self.files.iter().map(|file| file.class);
        named.chain(self.methods().into_iter().map(|method| method.class))
    }

    /// The class that labday can supply, and its source.
    pub fn supplied(&self) -> Option<(&'static str, String)> {
        let (file, code) = self.supplied?;
        Some((file.class, file.skeleton.replace(PLACEHOLDER, code)))
    }

    /// The files to hand in, and then the one that the course hands out.
    pub fn skeletons(&self) -> impl Iterator<Item = JavaFile> {
        self.files.iter().copied().chain(self.handed_out())
    }

    /// The file that the course hands out complete.
    pub fn handed_out(&self) -> Option<JavaFile> {
        let is_own = |other: &JavaFile| self.files.iter().any(|file| file.class == other.class);
        let (file, _) = self.supplied?;
        (!is_own(&file)).then_some(file)
    }

    /// The first head of a method after that of its class, in the skeletons.
    pub fn signature(&self, method: Method) -> Signature {
        let is_class = |line: &&str| {
            !line.starts_with([' ', '/']) && line.split(' ').any(|word| word == method.class)
        };
        let head = |line: &'static str| {
            let member = line.strip_prefix("    ")?;
            let head = member.strip_suffix(" {").or(member.strip_suffix(';'))?;
            Some(Signature(head.trim_start().replace("public ", "")))
        };
        let lines = self.skeletons().flat_map(|file| file.skeleton.lines());
        let mut heads = lines.skip_while(|line| !is_class(line)).filter_map(head);
        let found = heads.find(|signature| signature.name() == method.name);
        found.expect("a skeleton has every method of its exercise")
    }
}

impl JavaFile {
    /// Whether this is its name, in any letter case.
    pub fn is_called(&self, name: &str) -> bool {
        name.eq_ignore_ascii_case(&format!("{}.java", self.class))
    }
}

impl Check {
    /// The check of a task, which is named after its first method.
    pub const fn task(methods: &'static [Method]) -> Self {
        Self::new(methods[0].name, Worth::Task, methods)
    }

    pub const fn condition(name: &'static str, methods: &'static [Method]) -> Self {
        Self::new(name, Worth::Condition, methods)
    }

    pub const fn advice(name: &'static str, inspect: Inspection) -> Self {
        Self::new(name, Worth::Advice, &[]).inspecting(inspect)
    }

    pub const fn new(name: &'static str, worth: Worth, methods: &'static [Method]) -> Self {
        Self {
            name,
            methods,
            rests_on: &[],
            worth,
            inspect: |_| Ok(None),
        }
    }

    pub const fn resting_on(self, rests_on: &'static [Method]) -> Self {
        Self { rests_on, ..self }
    }

    pub const fn inspecting(self, inspect: Inspection) -> Self {
        Self { inspect, ..self }
    }
}
