//! The files of a problem in the ICPC package format, except for its tests. Each is a template here.

use puzzle_core::{marbles, snakes};
use regex::Regex;

/// What is particular to one problem.
pub struct Kit {
    name: &'static str,
    statement: String,
    validator: &'static str,
    solution: String,
    checker: Option<String>,
}

impl Kit {
    pub fn snakes(judge: snakes::Judge) -> Option<Self> {
        (judge == snakes::Judge::Boj16928).then(|| Self {
            name: "Ladders and Snakes",
            statement: include_str!("snakes/statement.tex").into(),
            validator: include_str!("snakes/validate.cpp"),
            solution: include_str!("snakes/solution.cpp").into(),
            checker: None,
        })
    }

    pub fn marbles(judge: marbles::Judge) -> Option<Self> {
        use marbles::Judge::{Boj13459, Boj13460, Boj15644, Boj15653};
        let (name, task, output) = match judge {
            Boj13460 => ("Two Marbles", include_str!("marbles/13460.tex"), "COUNT"),
            Boj13459 => ("Two Marbles in Ten", include_str!("marbles/13459.tex"), "YES_OR_NO"),
            Boj15644 => {
                ("Two Marbles and a Route", include_str!("marbles/15644.tex"), "COUNT_AND_ROUTE")
            }
            Boj15653 => ("Two Marbles without a Limit", include_str!("marbles/15653.tex"), "COUNT"),
        };
        let most_tilts = judge.max_tilts().map_or("INT_MAX".into(), |most| most.to_string());
        let rules = ("@RULES@", include_str!("marbles/rules.cpp"));
        Some(Self {
            name,
            statement: fill(include_str!("marbles/statement.tex"), &[("@TASK@", task)]),
            validator: include_str!("marbles/validate.cpp"),
            solution: fill(
                include_str!("marbles/solution.cpp"),
                &[rules, ("@OUTPUT@", output), ("@MOST_TILTS@", &most_tilts)],
            ),
            checker: (judge == Boj15644).then(|| fill(include_str!("marbles/check.cpp"), &[rules])),
        })
    }

    /// Each file's path in the package, and its text. A sample is an input and its answer.
    pub fn files(self, seconds_allowed: u64, samples: &[(String, &str)]) -> Vec<(String, String)> {
        let validation = if self.checker.is_some() { "custom" } else { "default" };
        let seconds = seconds_allowed.to_string();
        let blanks = [("@NAME@", self.name), ("@VALIDATION@", validation), ("@SECONDS@", &seconds)];
        // DOMjudge cannot show TeX, and it does not add the samples to a statement as Kattis does.
        let mut plain = plain_text(&self.statement);
        for ((input, answer), number) in samples.iter().zip(1..) {
            plain +=
                &format!("\nSample input {number}\n\n{input}\nSample output {number}\n\n{answer}");
        }
        let files = [
            ("problem.txt", &*plain),
            ("problem.yaml", include_str!("problem.yaml")),
            ("domjudge-problem.ini", include_str!("domjudge-problem.ini")),
            ("problem_statement/problem.en.tex", &self.statement),
            ("input_validators/validate/validate.cpp", self.validator),
            ("submissions/accepted/solution.cpp", &self.solution),
        ];
        let checker =
            self.checker.as_deref().map(|text| ("output_validators/check/check.cpp", text));
        files
            .into_iter()
            .chain(checker)
            .map(|(path, text)| (path.into(), fill(text, &blanks)))
            .collect()
    }
}

/// Our statements use only `$` and commands with one argument, and read well without them.
fn plain_text(tex: &str) -> String {
    let command = Regex::new(r"\\[a-z*]+\{\\?([^}]*)\}").expect("the pattern is valid");
    command.replace_all(tex, "$1").replace('$', "")
}

fn fill(template: &str, blanks: &[(&str, &str)]) -> String {
    blanks
        .iter()
        .fold(template.into(), |text, (blank, value)| text.replace(blank, value.trim_end()))
}
