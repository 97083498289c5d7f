// A library whose meaning has to cross to another assembly through metadata.
using System;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

[assembly: AssemblyVersion("2.5.1")]
[assembly: InternalsVisibleTo("App")]

namespace Kit;

public struct Counter
{
    public int Count;
}

public static class Blocks
{
    extension<T>(List<T> list) where T : IComparable<T>
    {
        public T Top { get => list[^1]; set => list[^1] = value; }
        public string Describe<U>(Func<T, U> map, int copies = 2, params int[] rest) => $"{map(list[0])} {copies} {rest.Length}";
        public static List<T> Of(T item) => [item];
        public static string Kind => typeof(T).Name;
        public static List<T> operator +(List<T> left, T right) => [.. left, right];
        public void operator -=(T item) => list.Remove(item);
    }

    extension(ref Counter counter)
    {
        public int Next => ++counter.Count;
    }

    extension(string)
    {
        public static string Twice(string text) => text + text;
    }

    extension(string text)
    {
        public (int Size, char First) Summary => (text.Length, text[0]);
        internal bool IsSecret => text == "secret";
    }
}

public static class OnlyProperties
{
    extension(int number)
    {
        public bool IsEven => number % 2 == 0;
    }
}

internal interface IHidden
{
    int Value { get; }
}

internal static class HiddenExtensions
{
    internal static int Doubled(this IHidden hidden) => hidden.Value * 2;
}

public class Vault : IHidden
{
    internal const int Code = 42;
    internal static int Opened;
    int IHidden.Value => Code;
    private protected string Family => "family";
    internal virtual string Open() => "base";
    protected internal virtual string Close() => "base";
    public string Use() => $"{Open()} {Close()}";
    public static void Fail() => throw new InvalidOperationException();

    internal enum Key { Brass }
}
