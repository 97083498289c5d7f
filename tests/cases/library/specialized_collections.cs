using System.Collections;
using System.Collections.Specialized;

var list = new ListDictionary(CaseInsensitiveComparer.Default) { { "b", 1 }, { "a", 2 }, { "c", 3 } };
ICollection keys = list.Keys;
list["A"] = 5;
list.Remove("B");
Console.WriteLine($"{Show(keys)} {Show(list.Values)} {list["z"] ?? "none"} {Fault(() => list.Add("C", 0))}");
var hybrid = new HybridDictionary();
for (int i = 1; i < 14; i++)
{
    hybrid[i * 7 % 20] = i;
    Console.WriteLine(Show(hybrid.Keys));
}
var strings = new StringCollection { "x", null, "y" };
strings.AddRange(["z", "x"]);
strings.Remove("x");
for (StringEnumerator e = strings.GetEnumerator(); e.MoveNext();)
    Console.Write(e.Current + ";");
var lowered = new StringDictionary { { "Key", "Value" } };
Console.WriteLine($"{strings.IndexOf("x")} {lowered["KEY"]} {Show(lowered.Keys)} {CollectionsUtil.CreateCaseInsensitiveHashtable(list)["C"]}");
var names = new NameValueCollection { { "red", "rojo" }, { null, "nil" }, { "RED", "rouge" }, { "blue", null } };
var copy = new NameValueCollection(names) { ["green"] = "verde" };
names.Remove(null);
Console.WriteLine($"{Show(copy)} {copy["Red"]} {copy[1]} {copy.GetValues("blue") == null} {Show(names.AllKeys)} {names.Keys[1]} {names.HasKeys()}");
BitVector32.Section low = BitVector32.CreateSection(6), high = BitVector32.CreateSection(300, low);
var bits = new BitVector32(0) { [low] = 5, [high] = 257, [BitVector32.CreateMask(1 << 20)] = true };
Console.WriteLine($"{bits} {bits.Data} {bits[high]} {bits[5]} {high} {low == high}");

IList watched = new WatchedList();
watched.Add(1);
watched.Insert(0, 2);
watched[1] = 3;
Console.WriteLine($"{Fault(() => watched.Add(13))} {Fault(() => watched.Remove(9))} {Show(watched)}");
watched.RemoveAt(0);
IDictionary table = new WatchedTable();
table.Add(1, "one");
Console.WriteLine($"{table[1]} {Fault(() => table[2] = "two")} {table.Count} {Show(new Fixed(4, 5))}");

static string Show(IEnumerable items) => string.Join(",", items.Cast<object>());

static string Fault(Action action)
{
    try { action(); return "none"; }
    catch (Exception e) { return e.Message; }
}

class WatchedList : CollectionBase
{
    protected override void OnValidate(object value) => Console.Write($"valid {value} ");
    protected override void OnSet(int index, object oldValue, object newValue) => Console.WriteLine($"set {oldValue} {newValue}");
    protected override void OnRemoveComplete(int index, object value) => Console.WriteLine($"removed {value} {Count}");
    protected override void OnInsertComplete(int index, object value) =>
        Console.WriteLine(value is 13 ? throw new Exception("unlucky") : $"inserted {index}");
}

class WatchedTable : DictionaryBase
{
    protected override void OnInsert(object key, object value) => Console.WriteLine($"insert {key} {Count}");
    protected override object OnGet(object key, object currentValue) => "other";
    protected override void OnSetComplete(object key, object oldValue, object newValue) => throw new Exception($"refused {Count}");
}

class Fixed : ReadOnlyCollectionBase
{
    public Fixed(params int[] items) => InnerList.AddRange(items);
}
