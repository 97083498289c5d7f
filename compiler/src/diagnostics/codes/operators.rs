//! Faults in operators and constant expressions.

declare_codes! {
    Error CS0019 no_binary_operator(operator, left, right) = "`{operator}` does not work on `{left}` and `{right}`";
    Error CS0020 division_by_zero() = "this divides by the constant zero";
    Error CS0023 no_unary_operator(operator, operand) = "`{operator}` does not work on `{operand}`";
    Error CS0034 ambiguous_binary_operator(operator, left, right) = "`{operator}` on `{left}` and `{right}` has more than one meaning";
    Error CS0035 ambiguous_unary_operator(operator, operand) = "`{operator}` on `{operand}` has more than one meaning";
    Error CS0039 as_never_succeeds(from, to) = "a `{from}` is never a `{to}`, so `as` cannot convert it";
    Error CS0077 as_value_type(ty) = "`as` gives null when it fails, and `{ty}` cannot be null";
    Error CS0075 cast_of_negative(ty) = "this subtracts from `{ty}`: to cast a negative value, put it in parentheses";
    Error CS8651 as_annotated_type() = "`as` can always give null, so its type takes no `?`";
    Error CS0217 unsuitable_for_short_circuit(method) = "`{method}` must take and return its own type to serve for `&&` or `||`";
    Error CS0218 no_true_and_false(ty) = "`{ty}` needs `operator true` and `operator false` for `&&` or `||`";
    Error CS0220 constant_overflow(ty) = "this constant does not fit in `{ty}`";
    Error CS0413 as_type_parameter(ty) = "`as` needs `{ty}` to be constrained to a class";
    Error CS0463 decimal_overflow() = "this constant does not fit in `decimal`";
    Error CS0837 test_of_function() = "a lambda or a method group cannot be the operand of `is` or `as`";
    Error CS8310 operand_without_type(operator, operand) = "`{operator}` cannot tell which type `{operand}` should have";
    Error CS8315 ambiguous_default(operator) = "`{operator}` cannot tell the type of `default` from another `default`";
    Error CS8326 ref_arms_differ() = "both results of `?:` must be `ref`, or neither";
    Error CS8327 ref_arm_type(ty) = "this must have type `{ty}`, as the other `ref` result has";
    Error CS8384 tuple_lengths_differ(left, right) = "a tuple of {left} elements cannot be compared with one of {right}";
    Warning CS0252 reference_comparison_left(ty) = "this compares references; to compare values, cast the left side to `{ty}`";
    Warning CS0253 reference_comparison_right(ty) = "this compares references; to compare values, cast the right side to `{ty}`";
    Warning CS0458 always_null(ty) = "the result is always a null `{ty}`";
    Warning CS0464 ordered_with_null(ty) = "a comparison with a null `{ty}` is always false";
    Warning CS0472 never_null(result, ty) = "this is always `{result}`, since `{ty}` is never null";
    Warning CS0652 constant_out_of_range(ty) = "the constant is outside the range of `{ty}`, so the result never changes";
    Warning CS1718 compared_with_itself() = "this compares a variable with itself";
    Warning CS8073 struct_never_null(result, ty) = "this is always `{result}`, since `{ty}` is never null";
    Warning CS0675 or_with_sign_extension() = "a negative operand of this `|` would set all of the high bits";
    Warning CS7023 test_of_static_class(ty) = "`{ty}` is a static class, which no value is";
}
