using System.Collections.Generic;

namespace System.Linq;

/// <summary>What ToLookup makes, under the name that .NET prints for it.</summary>
internal sealed class CollectionLookup<TKey, TElement>(IEqualityComparer<TKey> comparer) : Lookup<TKey, TElement>(comparer);
