//! ECMA-335 assemblies for minics: read, write, verify and print.
