use std::fmt::{Debug, Display};

use earmark::{
    Boost, Method, MethodOptions, Named, Normalizer, Paper, Protocol, Unit, Weighting, Weights,
    parse_name,
};
use serde::Serialize;

#[test]
fn a_choice_has_one_name_in_options_reports_and_json() {
    fn check<T: Named + Debug + Display + Serialize>() {
        for name in T::NAMES {
            let choice: T = parse_name("option", name).unwrap();
            assert_eq!(choice.to_string(), *name);
            assert_eq!(serde_json::to_value(choice).unwrap(), *name);
        }
    }
    check::<Normalizer>();
    check::<Protocol>();
    check::<Unit>();
    check::<Weighting>();
    check::<Weights>();
}

#[test]
fn a_boost_has_the_papers_best_alpha_unless_another_is_given() {
    let paper = |boost| Some(Method::Paper(Paper { boost, ..Paper::default() }));
    let mut options = MethodOptions::default();
    options.method = "paper".parse().ok();
    assert_eq!(options.resolve().unwrap(), paper(Boost::Exp(3.0)));
    options.boost = "mult".parse().ok();
    assert_eq!(options.resolve().unwrap(), paper(Boost::Mult(10.0)));
    options.alpha = Some(2.0);
    assert_eq!(options.resolve().unwrap(), paper(Boost::Mult(2.0)));
}
