//! Faults in names, calls, conversions and other expressions.

declare_codes! {
    Error CS0128 local_declared_twice(name) = "`{name}` is already declared in this scope";
    Error CS0136 local_hides_local(name) = "`{name}` cannot be declared here, since an enclosing scope uses that name";
}
