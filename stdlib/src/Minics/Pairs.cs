using System;
using System.Collections.Generic;

namespace Minics;

internal static class Pairs
{
    /// <summary>The pairs that a constructor copies from its parameter `dictionary`.</summary>
    public static ICollection<KeyValuePair<TKey, TValue>> Of<TKey, TValue>(IDictionary<TKey, TValue> dictionary) =>
        dictionary ?? throw new ArgumentNullException(nameof(dictionary));
}
