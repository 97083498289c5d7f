//! JSON Lines: one record for each site. `docs/explain.md` lists the fields.

use minics_jit::{Remark, Subject};
use serde_json::{Value, json};

use super::heat::Heat;
use super::wording;

pub fn render(remark: &Remark, heat: &Heat) -> String {
    let (kind, details) = match &remark.subject {
        Subject::Call {
            callee, instruction, dispatch, inlined, reason, receivers, misses, ..
        } => {
            let receivers: Value = receivers
                .iter()
                .map(|(name, count)| json!({ "type": name, "count": count }))
                .collect();
            let details = json!({
                "callee": callee, "instruction": instruction, "dispatch": dispatch, "inlined": inlined,
                "reason": reason, "receivers": receivers, "misses": misses,
            });
            ("call", details)
        }
        Subject::Check { removed, in_loop, reason } => {
            ("check", json!({ "removed": removed, "in_loop": in_loop, "reason": reason }))
        }
        Subject::Allocation { type_name, is_box, removed, reason, .. } => (
            "allocation",
            json!({ "type": type_name, "box": is_box, "removed": removed, "reason": reason }),
        ),
        Subject::Loop { vectorised, unrolled, vectorising, unrolling } => {
            let details = json!({
                "vectorised": vectorised, "vectorising": vectorising,
                "unrolled": unrolled, "unrolling": unrolling,
            });
            ("loop", details)
        }
        Subject::Method { tier, code_size, history } => {
            let history: Value = history
                .iter()
                .map(|(time, cause)| json!({ "milliseconds": time, "cause": cause }))
                .collect();
            ("method", json!({ "tier": tier, "code_size": code_size, "history": history }))
        }
    };
    let time = if kind == "method" { heat.of_method(&remark.caller) } else { heat.of_site(remark) };
    let source = remark.source.as_ref();
    let mut record = json!({
        "kind": kind,
        "file": source.map(|source| &source.file),
        "line": source.map(|source| source.line),
        "column": source.map(|source| source.column),
        "caller": remark.caller,
        "il_offset": remark.il_offset,
        "count": remark.count,
        "time_percent": heat.is_known().then_some(time),
        "advice": wording::advice(remark),
    });
    if let (Value::Object(record), Value::Object(details)) = (&mut record, details) {
        record.extend(details);
    }
    format!("{record}\n")
}
