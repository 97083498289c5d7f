namespace Minics;

/// <summary>
/// Fills a field on first use, where every thread must get the same object. Where any equal object will do, a plain
/// `??=` is enough, but only for a reference: a nullable value can be seen half written.
/// </summary>
internal static class Once
{
    /// <summary>Stores the value unless another thread has stored one, and gives the one that counts.</summary>
    public static T Set<T>(ref T slot, T value) where T : class =>
        Atomics.CompareExchange(ref slot, value, null) ?? value;

    /// <summary>An object to lock, for a class that must not have a static constructor.</summary>
    public static object Gate(ref object slot) => slot ?? Set(ref slot, new object());
}
