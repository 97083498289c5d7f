// Writes and compiles, for each chosen type of the class library, a program that calls its members.
// Usage: Generator LIBRARY.dll REF_DIR SWEEP_DIR OUT_DIR
// Prints the public types as a JSON line, reads the chosen ones as another, and then prints a JSON line for each.
// A program that OUT_DIR already holds is not compiled again.
using System;
using System.IO;
using System.Linq;
using System.Text.Json;
using Microsoft.CodeAnalysis;

var json = new JsonSerializerOptions { PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower };
var references = Directory.GetFiles(args[1], "*.dll").Order().Select(path => MetadataReference.CreateFromFile(path));
var builder = new Builder([.. references], Path.Combine(args[2], "runner"), args[3]);
var samples = new SampleSets(builder.Compilation, Path.Combine(args[2], "samples"));
var surface = new Surface(args[0], samples.Compilation);
var names = new Names(samples.Compilation, samples.Namespaces);

Console.WriteLine(JsonSerializer.Serialize(surface.Types.Keys));
foreach (string name in JsonSerializer.Deserialize<string[]>(Console.ReadLine()))
{
    var program = new ProgramWriter(surface, samples, names);
    program.AddType(surface.Types[name]);
    string folder = builder.Build(name, program, json);
    var methods = Surface.PublicMethods(surface.Types[name]).Select(Names.OfMember);
    Console.WriteLine(JsonSerializer.Serialize(new { name, folder, methods, program.Skipped }, json));
}
