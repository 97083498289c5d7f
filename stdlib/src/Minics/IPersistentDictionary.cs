using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>An immutable dictionary, whose `IDictionary` casts keys where others would test them.</summary>
internal interface IPersistentDictionary<TKey, TValue> : IFixedDictionary<TKey, TValue>
{
    CopyChecks ICopyable<KeyValuePair<TKey, TValue>>.Checks => CopyChecks.Immutable;
    bool ICollection.IsSynchronized => true;

    object IDictionary.this[object key]
    {
        get => ((IReadOnlyDictionary<TKey, TValue>)this)[(TKey)key];
        set => throw Refusal;
    }

    bool IDictionary.Contains(object key) => ((IReadOnlyDictionary<TKey, TValue>)this).ContainsKey((TKey)key);
}
