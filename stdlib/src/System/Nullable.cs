using Minics;

namespace System;

public static class Nullable
{
    public static int Compare<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue && n2.HasValue ? Order.Compare(n1.value, n2.value) : n1.HasValue.CompareTo(n2.HasValue);

    public static bool Equals<T>(T? n1, T? n2) where T : struct =>
        n1.HasValue == n2.HasValue && (!n1.HasValue || Equality.Same(n1.value, n2.value));

    public static Type GetUnderlyingType(Type nullableType) =>
        (nullableType ?? throw new ArgumentNullException(nameof(nullableType))).Has(TypeTraits.Nullable)
        && !nullableType.IsGenericTypeDefinition
            ? nullableType.GetGenericArguments()[0]
            : null;
}
