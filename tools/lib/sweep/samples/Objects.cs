static partial class Samples
{
    static object[] Objects() =>
    [
        1, "hello", 2, 3, "b", 1L, 1.5, 'l', true, 1.5m, DayOfWeek.Monday, new DateTime(2024, 3, 5), (1, "l"), "12",
        DBNull.Value, new int[] { 1, 2 },
    ];

    static object[][] ObjectArrays() =>
    [
        new object[] { 1, "b", 2.5 }, new object[] { 3, 1, 2, 1, 5 }, new object[0], new object[] { null },
        new string[] { "a", "b" },
    ];

    static ValueType[] ValueTypes() => [1, (1, "b"), new KeyValuePair<int, string>(1, "a"), 1.5];

    static Enum[] Enums() =>
        [DayOfWeek.Monday, DayOfWeek.Sunday, FileAccess.ReadWrite, FileShare.Read | FileShare.Delete, (DayOfWeek)(-9)];

    [For(@"^System\.Enum\.\w*Parse:value$")]
    static string[] EnumTexts() =>
        ["Monday", "monday", "1", "Read, Write", " Friday ", "", "-9", "+1", "Monday,", "99999999999", "1, 2", "none"];

    [For(@":enumType$|^System\.Type\.\w*Enum\w*:this$")]
    static Type[] EnumTypes() => [typeof(DayOfWeek), typeof(FileAccess), typeof(int), typeof(Enum)];

    static Type[] Types() =>
    [
        typeof(int), typeof(string), typeof(double), typeof(object), typeof(DayOfWeek), typeof(int?), typeof(int[]),
        typeof(string[,]), typeof(List<int>), typeof(Dictionary<,>), typeof(IComparable), typeof(List<int>.Enumerator),
        typeof(DateTime), typeof(Stream), typeof(Math), typeof(void),
    ];

    static Exception[] Exceptions() =>
    [
        new InvalidOperationException("bad"), new Exception("outer", new FormatException("inner")),
        new ArgumentException("wrong", "name"),
        new AggregateException(new FormatException("a"), new AggregateException()),
    ];

    [For(@"Exception\.\.?\w+:(?!this)")]
    static string[] Messages() => ["text", "name", ""];

    static Delegate[] Delegates() =>
        [new Action(GC.WaitForPendingFinalizers), new Func<int, int>(Math.Abs), new Func<string>("a".ToUpperInvariant)];

    static MulticastDelegate[] MulticastDelegates() =>
        [new Func<int, int>(Math.Abs), (Func<int, int>)Math.Abs + Math.Sign];

    static Index[] Indices() => [1, ^1, 0, ^0, 5, 6, ^6, int.MaxValue];

    static Range[] Ranges() => [1..3, Range.All, ^2..^0, 0..0, 2..1, 0..9, ^9..^0];

    static WeakReference[] WeakReferences() =>
        [new WeakReference("hello"), new WeakReference(null), new WeakReference("b", true)];

    static Lazy<T>[] Lazies<T>() =>
        [new Lazy<T>(() => Item<T>(0)), new Lazy<T>(Item<T>(1)), new Lazy<T>(() => throw new FormatException())];

    static KeyValuePair<TKey, TValue>[] Pairs<TKey, TValue>() =>
    [
        new(Item<TKey>(0), Item<TValue>(0)), new(Item<TKey>(1), Item<TValue>(1)), new(Item<TKey>(2), Item<TValue>(0)),
        new(Item<TKey>(0), Item<TValue>(2)), new(Item<TKey>(3), Item<TValue>(3)), default,
    ];

    static (T1, T2)[] Couples<T1, T2>() =>
    [
        (Item<T1>(0), Item<T2>(0)), (Item<T1>(1), Item<T2>(1)), (Item<T1>(0), Item<T2>(2)), (Item<T1>(2), Item<T2>(4)),
        (Item<T1>(3), Item<T2>(3)), default,
    ];

    static System.Data.DataTable[] Tables() =>
    [
        With(new System.Data.DataTable("table"),
            t => { t.Columns.Add("hello", typeof(int)); t.Columns.Add("l"); t.Rows.Add(1, "b"); }),
        new System.Data.DataTable(),
    ];

    static System.Data.DataRow[] Rows() =>
    [
        With(new System.Data.DataTable(),
            t => { t.Columns.Add("hello", typeof(int)); t.Columns.Add("l"); }).Rows.Add(1, "b"),
    ];

    static System.Diagnostics.Debug.AssertInterpolatedStringHandler[] AssertHandlers() => [new(1, 1, false, out _)];

    static System.Diagnostics.Debug.WriteIfInterpolatedStringHandler[] WriteIfHandlers() => [new(1, 1, true, out _)];

    static HashAlgorithm[] Hashes() => [SHA256.Create(), MD5.Create(), SHA1.Create(), Disposed(SHA256.Create())];

    static HMAC[] Hmacs() =>
        [new HMACSHA256(new byte[] { 1, 2 }), new HMACMD5(new byte[100]), Disposed(new HMACSHA1(new byte[1]))];

    static KeyedHashAlgorithm[] KeyedHashes() => [new HMACSHA256(new byte[] { 1, 2 })];
}
