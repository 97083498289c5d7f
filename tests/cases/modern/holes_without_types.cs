// A hole with no type of its own is an `object`.
using static System.Console;

bool b = true;
WriteLine($"{(b ? 1 : null)} {(b switch {true => 1, false => "x"})} {(b ? 1 : "s")}");
