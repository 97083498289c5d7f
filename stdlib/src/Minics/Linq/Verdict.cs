namespace Minics.Linq;

internal enum Verdict
{
    Keep,
    Drop,
    Stop,
}
