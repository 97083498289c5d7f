namespace Minics;

internal enum Narrowing
{
    Checked,
    Saturating,
    Truncating,
}
