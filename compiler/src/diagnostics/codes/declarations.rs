//! Faults in declarations and in the names of types.

// The names of namespaces and types.
declare_codes! {
    Error CS0246 type_not_found(name) = "there is no type or namespace named `{name}` here";
    Error CS0234 not_in_namespace(name, namespace) = "the namespace `{namespace}` has no `{name}`";
    Error CS0400 not_in_global_namespace(name) = "the global namespace has no `{name}`";
    Error CS0426 not_in_type(name, ty) = "`{ty}` has no nested type named `{name}`";
    Error CS0704 member_type_of_type_parameter(ty) = "nested types cannot be reached through `{ty}`";
    Error CS0104 ambiguous_type(name, first, second) = "`{name}` could be `{first}` or `{second}`";
    Error CS0122 inaccessible_type(ty, accessibility) = "`{ty}` is {accessibility}, so it cannot be used here";
    Error CS0118 namespace_as_type(name) = "`{name}` is a namespace, but a type is needed here";
    Error CS0305 wrong_type_argument_count(ty, needed) = "`{ty}` needs {needed}";
    Error CS0308 type_is_not_generic(ty) = "`{ty}` is not generic, so it takes no type arguments";
    Error CS0307 takes_no_type_arguments(name) = "`{name}` is not a generic type, so it takes no type arguments";
    Error CS0431 alias_names_a_type(name) = "`{name}` stands for a type, so it is followed by `.` rather than `::`";
    Error CS0432 alias_not_found(name) = "there is no alias named `{name}`";
    Error CS0825 var_outside_local() = "only a local variable can be declared with `var`";
    Error CS1547 void_not_allowed() = "`void` cannot be used here, only as a return type";
    Error CS0611 array_of_ref_struct(ty) = "an array cannot hold `{ty}`, which lives only on the stack";
    Error CS0719 array_of_static_class(ty) = "an array cannot hold the static class `{ty}`";
    Error CS8125 tuple_name_misplaced(name, position) = "only element {position} of a tuple can be named `{name}`";
    Error CS8126 tuple_name_reserved(name) = "a tuple element cannot be named `{name}`";
    Error CS8127 tuple_name_repeated(name) = "this tuple already has an element named `{name}`";
    Error CS0616 not_an_attribute(name) = "`{name}` is not an attribute class";
    Error CS1614 ambiguous_attribute(short, long) = "this attribute could be `{short}` or `{long}`";
    Error CS0138 using_names_a_type(ty) = "`{ty}` is a type, but this `using` needs a namespace";
    Error CS7007 using_static_names_a_namespace(name) = "`{name}` is a namespace, but `using static` needs a type";
    Error CS1537 duplicate_alias(name) = "the alias `{name}` is declared twice";
    Warning CS0105 repeated_using(name) = "`{name}` is already in use here";
}

// Type arguments.
declare_codes! {
    Error CS0306 bad_type_argument(ty) = "`{ty}` cannot be a type argument";
    Error CS0718 static_type_argument(ty) = "the static class `{ty}` cannot be a type argument";
    Error CS9244 ref_struct_type_argument(ty, place) = "`{ty}` lives only on the stack, so it cannot be used for {place}";
    Error CS0452 needs_reference_type(ty, place) = "{place} must be a reference type, which `{ty}` is not";
    Error CS0453 needs_value_type(ty, place) = "{place} must be a non-nullable value type, which `{ty}` is not";
    Error CS8377 needs_unmanaged_type(ty, place) = "{place} must be a non-nullable value type that holds no references, which `{ty}` is not";
    Error CS0310 needs_default_constructor(ty, place) = "{place} must be a type that `new()` can make, which `{ty}` is not";
    Error CS0311 reference_breaks_bound(ty, place, bound) = "{place} must be a kind of `{bound}`, which `{ty}` is not";
    Error CS0312 nullable_breaks_bound(ty, place, bound) = "{place} must be a kind of `{bound}`, which the nullable `{ty}` is not";
    Error CS0313 nullable_breaks_interface_bound(ty, place, bound) = "{place} must implement `{bound}`, and a nullable such as `{ty}` implements nothing";
    Error CS0314 type_parameter_breaks_bound(ty, place, bound) = "{place} must be a kind of `{bound}`, which `{ty}` is not known to be";
    Error CS0315 value_breaks_bound(ty, place, bound) = "{place} must be a kind of `{bound}`, which the value type `{ty}` is not";
}

// Base lists.
declare_codes! {
    Error CS0146 circular_base_class(ty, base) = "`{ty}` cannot derive from `{base}`, which depends on it";
    Error CS0529 circular_base_interface(ty, base) = "`{ty}` cannot extend `{base}`, which depends on it";
    Error CS0714 static_class_with_interface(ty) = "the static class `{ty}` cannot implement an interface";
    Error CS0713 static_class_with_base(ty) = "the static class `{ty}` cannot have a base class";
    Error CS0528 interface_listed_twice(interface) = "`{interface}` is listed twice";
    Error CS0689 base_is_type_parameter(name) = "`{name}` is a type parameter, so nothing can derive from it";
    Error CS0527 base_is_not_an_interface(ty, kind) = "`{ty}` is not an interface, which is all that this {kind} can list here";
    Error CS1521 invalid_base_type(ty) = "nothing can derive from `{ty}`";
    Error CS1721 several_base_classes(ty, first, second) = "`{ty}` cannot derive from both `{first}` and `{second}`: a class has one base class";
    Error CS1722 base_class_not_first(base) = "the base class `{base}` must come before the interfaces";
    Error CS0709 base_is_static(ty, base) = "`{ty}` cannot derive from the static class `{base}`";
    Error CS0509 base_is_sealed(ty, base) = "`{ty}` cannot derive from `{base}`, which is sealed";
    Error CS0644 base_is_special(ty, base) = "`{ty}` cannot derive from `{base}`, which is reserved for the runtime";
    Error CS0263 parts_differ_in_base(ty) = "the parts of `{ty}` name different base classes";
    Error CS1008 bad_enum_underlying_type(ty) = "an enum is based on an integer type such as `int` or `byte`, not on `{ty}`";
}
