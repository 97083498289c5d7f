// `ref` locals and spans between suspensions.
using static System.Console;

async Task A()
{
    await Task.Yield();
    int[] a = [1];
    ref int r = ref a[0];
    r++;
    Span<int> s = a;
    s[0]++;
    foreach (var x in s)
        Write(x);
    await Task.Yield();
    Span<int> t = stackalloc int[3];
    WriteLine(t.Length + a[0]);
    WriteLine($"{a[0], 3} {await Task.FromResult(1)}");
    Console.WriteLine(string.Join(",", 1, await Task.FromResult(2), 3));
    ReadOnlySpan<int> u = [await Task.FromResult(1), 2];
    WriteLine(u[0]);
    WriteLine("{0}{1}{2}{3}{4}", 1, 2, await Task.FromResult(3), 4, 5);
}

await A();
IEnumerable<int> I()
{
    {
        ReadOnlySpan<char> s = "ab";
        int n = s.Length;
        yield return n;
    }

    lock (new Lock())
    {
    }

    yield return 1;
}

WriteLine(I().Sum());
