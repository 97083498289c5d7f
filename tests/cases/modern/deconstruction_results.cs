// A deconstruction yields a tuple that is named after its targets.
using static System.Console;

int x, y;
WriteLine(((x, y) = (1, 2)).y);
var r = (x, y) = (3, 4);
WriteLine(r.x);
(x, y) = true ? (1, 2) : default;
(x, string s) = x > 0 ? (1, null) : (2, "s");
(x, s) = x switch
{
    1 => (5, null),
    _ => (2, "s")};
var(a, b) = x switch
{
    1 => (1, "a"),
    _ => (2, null)};
WriteLine(x + s + a + b);
