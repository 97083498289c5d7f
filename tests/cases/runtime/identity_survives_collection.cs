// Hash codes, interned strings, type objects and struct statics are the same after objects have moved.
using System;
using System.Runtime.CompilerServices;

struct Entry
{
    public byte Tag;
    public string Key;
    public long Count;
    public object Value;
}

static class Program
{
    static Entry shared;

    static string Late() => "interned first";

    static void Churn()
    {
        for (int i = 0; i < 200000; i++)
            shared.Value = new int[i % 20];
        GC.Collect();
    }

    static void Main()
    {
        var objects = new object[5000];
        var hashes = new int[objects.Length];
        var entries = new Entry[5000];
        var grid = new string[70, 70];
        Churn();
        for (int i = 0; i < objects.Length; i++)
        {
            objects[i] = new object();
            hashes[i] = RuntimeHelpers.GetHashCode(objects[i]);
            entries[i] = new Entry { Tag = (byte)i, Key = i.ToString(), Count = i, Value = objects[i] };
            grid[i % 70, i / 70 % 70] = entries[i].Key + "!";
        }
        shared.Key = new string('k', 3);
        object boxed = entries[42];
        var copies = new Entry[5000];
        Churn();
        Array.Copy(entries, copies, 5000);
        string interned = string.Intern(new string("interned first".ToCharArray()));
        Type type = typeof(Entry);
        Churn();

        int same = 0;
        for (int i = 0; i < objects.Length; i++)
            if (hashes[i] == objects[i].GetHashCode() && copies[i].Value == objects[i] && copies[i].Key == i.ToString())
                same++;
        Console.WriteLine($"{same} {shared.Key} {((Entry)boxed).Key} {grid[69, 69]}");
        Console.WriteLine($"{ReferenceEquals(interned, Late())} {ReferenceEquals(type, boxed.GetType())}");
    }
}
