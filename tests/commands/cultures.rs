//! The user's culture comes from the environment. Each expected line is what .NET 10 prints.

use crate::workspace::Workspace;

const PROGRAM: &str = r#"
var name = System.Globalization.CultureInfo.CurrentCulture.Name;
Console.Write($"[{name}] {1234.5m:C} {0.5} {-7} {"i".ToUpper()} {string.Compare("ä", "z")}");
"#;

fn output_with(variables: &[(&str, &str)]) -> String {
    let folder = Workspace::with(&[("a.cs", PROGRAM)]);
    let mut command = folder.command("run a.cs");
    command
        .env_remove("LC_ALL")
        .env_remove("LC_MESSAGES")
        .env_remove("LANG")
        .envs(variables.iter().copied());
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

#[test]
fn lang_names_the_culture() {
    assert_eq!(output_with(&[("LANG", "en_US.UTF-8")]), "[en-US] $1,234.50 0.5 -7 I -1");
    assert_eq!(
        output_with(&[("LANG", "sv_SE.UTF-8")]),
        "[sv-SE] 1\u{A0}234,50 kr 0,5 \u{2212}7 I 1"
    );
    assert_eq!(output_with(&[("LANG", "tr_TR")]), "[tr-TR] ₺1.234,50 0,5 -7 İ -1");
    assert_eq!(output_with(&[]), "[] ¤1,234.50 0.5 -7 I -1");
}

#[test]
fn lc_all_and_then_lc_messages_come_before_lang() {
    let (german, british) = (("LANG", "de_DE"), ("LC_MESSAGES", "en_GB"));
    assert_eq!(output_with(&[german, british]), "[en-GB] £1,234.50 0.5 -7 I -1");
    assert_eq!(output_with(&[german, british, ("LC_ALL", "C")]), "[] ¤1,234.50 0.5 -7 I -1");
}

#[test]
fn invariant_mode_has_no_cultures_and_compares_units() {
    let variables = [("LANG", "de_DE"), ("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")];
    assert_eq!(output_with(&variables), "[] ¤1,234.50 0.5 -7 I 106");
}
