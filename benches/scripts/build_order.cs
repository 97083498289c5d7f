// Reads package manifests, picks the newest version that each range allows, and plans a build in parallel stages.
var registry = SampleManifests().Select(Package.Parse).ToLookup(package => package.Name);
Console.WriteLine($"{registry.Count} packages in {registry.Sum(versions => versions.Count())} versions");

var chosen = new Dictionary<string, Package>();
var conflicts = new SortedSet<string>(StringComparer.Ordinal);
var pending = new Queue<Requirement>(registry.TakeLast(12).Select(versions => new Requirement(versions.Key, new Version(1, 0, 0))));
while (pending.TryDequeue(out var requirement))
{
    if (chosen.TryGetValue(requirement.Name, out var existing))
    {
        if (!requirement.Allows(existing.Version))
            conflicts.Add($"{requirement} against {existing.Version}");
        continue;
    }
    var package = registry[requirement.Name].Where(p => requirement.Allows(p.Version)).MaxBy(p => p.Version)
        ?? throw new InvalidOperationException($"Nothing satisfies {requirement}");
    chosen.Add(package.Name, package);
    package.Needs.ForEach(pending.Enqueue);
}
Console.WriteLine($"{chosen.Count} chosen, {conflicts.Count} conflicts, such as {string.Join("; ", conflicts.Take(2))}");

var built = new HashSet<string>();
for (int stage = 1; built.Count < chosen.Count; stage++)
{
    var ready = chosen.Values.Where(p => !built.Contains(p.Name) && p.Needs.All(need => built.Contains(need.Name))).ToList();
    built.UnionWith(ready.Select(p => p.Name));
    var slowest = ready.MaxBy(p => p.Seconds)!;
    Console.WriteLine($"stage {stage,2}: {ready.Count,3} packages, waiting {slowest.Seconds,2} s for {slowest.Name} {slowest.Version}");
}

var closures = new Dictionary<string, HashSet<string>>();
var mostNeeded = chosen.Keys.SelectMany(AllNeeds).CountBy(name => name).OrderByDescending(p => p.Value).ThenBy(p => p.Key, StringComparer.Ordinal);
foreach (var (name, dependents) in mostNeeded.Take(3))
    Console.WriteLine($"A change to {name} rebuilds {dependents} others");

HashSet<string> AllNeeds(string name)
{
    if (!closures.TryGetValue(name, out var all))
        closures[name] = all = [.. chosen[name].Needs.SelectMany(need => AllNeeds(need.Name).Append(need.Name))];
    return all;
}

static IEnumerable<string> SampleManifests()
{
    var random = new Random(17);
    string[] topics = ["log", "http", "json", "test", "math", "text", "time", "data"];
    string Name(int index) => $"{topics[index % topics.Length]}-{index / topics.Length}";
    for (int index = 0; index < 500; index++)
    {
        foreach (string version in new[] { "1.0.0", $"1.{random.Next(2, 12)}.{random.Next(5)}", "2.0.1" })
        {
            var needs = Enumerable.Range(0, Math.Min(index, random.Next(6))).Select(_ => random.Next(index)).Distinct()
                .Select(other => $"{Name(other)} ^{(random.Next(25) == 0 ? "2.0.0" : $"1.{random.Next(3)}.0")}");
            yield return $"name = {Name(index)}\nversion = {version}\n# measured\nseconds = {random.Next(1, 60)}\nneeds = {string.Join(", ", needs)}";
        }
    }
}

record Requirement(string Name, Version Least)
{
    public bool Allows(Version version) => version.Major == Least.Major && version >= Least;

    public override string ToString() => $"{Name} ^{Least}";
}

record Package(string Name, Version Version, int Seconds, List<Requirement> Needs)
{
    public static Package Parse(string manifest)
    {
        var fields = manifest.Split('\n')
            .Where(line => !line.StartsWith('#'))
            .Select(line => line.Split('=', 2, StringSplitOptions.TrimEntries))
            .ToDictionary(parts => parts[0], parts => parts[1], StringComparer.OrdinalIgnoreCase);
        var needs = fields["needs"].Split(", ", StringSplitOptions.RemoveEmptyEntries)
            .Select(need => need.Split(" ^"))
            .Select(parts => new Requirement(parts[0], Version.Parse(parts[1])));
        return new Package(fields["name"], Version.Parse(fields["version"]), int.Parse(fields["seconds"]), [.. needs]);
    }
}
