using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>The members of `IDictionaryEnumerator` that follow from the current pair.</summary>
internal interface IPairEnumerator<TKey, TValue> : IEnumerator<KeyValuePair<TKey, TValue>>, IDictionaryEnumerator
{
    private KeyValuePair<TKey, TValue> Pair => (KeyValuePair<TKey, TValue>)((IEnumerator)this).Current;

    object IDictionaryEnumerator.Key => Pair.Key;
    object IDictionaryEnumerator.Value => Pair.Value;
    DictionaryEntry IDictionaryEnumerator.Entry => new DictionaryEntry(Pair.Key, Pair.Value);
}
