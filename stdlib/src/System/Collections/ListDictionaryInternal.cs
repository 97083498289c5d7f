using System.Collections.Specialized;

namespace System.Collections;

/// <summary>An exception's `Data`, under the name that .NET prints for it.</summary>
internal sealed class ListDictionaryInternal : ListDictionary;
