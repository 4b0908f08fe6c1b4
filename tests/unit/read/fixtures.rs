//! Small valid files. The networks all hold the paw: a triangle a, b, c with a tail from c to d.

pub const PAW: [(u32, u32); 4] = [(0, 1), (0, 2), (1, 2), (2, 3)];

pub const GRAPHML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="d0" for="node" attr.name="role" attr.type="string"><default>R&amp;D</default></key>
  <key id="d1" for="edge" attr.name="weight" attr.type="double"/>
  <graph edgedefault="directed">
    <node id="a"/> <node id="b"/> <node id="c"><data key="d0"><![CDATA[hub]]></data></node>
    <edge source="a" target="b"><data key="d1">2.5</data></edge>
    <edge source="b" target="c"/> <edge source="c" target="a"/> <edge source="c" target="d"/>
    <node id="d"><data key="d0">R&#38;D</data></node>
  </graph>
</graphml>
"#;

pub const GEXF: &str = r#"<gexf xmlns="http://gexf.net/1.3" version="1.3">
  <graph defaultedgetype="directed">
    <attributes class="node"><attribute id="0" title="role"><default>R&amp;D</default></attribute></attributes>
    <attributes class="edge"><attribute id="0" title="weight"/></attributes>
    <nodes>
      <node id="1" label="a"/> <node id="2" label="b"/>
      <node id="3" label="c"><attvalues><attvalue for="0" value="hub"/></attvalues></node>
      <node id="4" label="d"/>
    </nodes>
    <edges>
      <edge source="1" target="2"><attvalues><attvalue for="0" value="2.5"/></attvalues></edge>
      <edge source="2" target="3"/> <edge source="3" target="1"/> <edge source="3" target="4"/>
    </edges>
  </graph>
</gexf>
"#;

pub const GML: &str = r#"Creator "a [test]"
# a comment
graph [
  directed 1
  node [ id 1 label "a" role "R&amp;D" graphics [ x 1.5 label "no" ] ]
  node [ id 2 label "b" role "R&D" ]
  node [ id 3 label "c" role "hub" ]
  node [ id 4 label "d" role "R&#38;D" ]
  edge [ source 1 target 2 weight 2.5 ]
  edge [ source 2 target 3 ] edge [ source 3 target 1 ] edge [source 3 target 4]
]
"#;

pub const JSON: &str = r#"{"directed": true, "multigraph": false, "graph": {},
 "nodes": [{"id": "a", "role": "R&D", "score": NaN}, {"id": "b", "role": "R\u0026D"},
           {"id": "c", "role": "hub", "says": "\"NaN\\"}, {"id": "d", "role": "R&D"}],
 "links": [{"source": "a", "target": "b", "weight": 2.5}, {"source": "b", "target": "c"},
           {"source": "c", "target": "a"}, {"source": "c", "target": "d"}]}
"#;

pub const EDGE_TABLE: &str =
    "Source,Target,Type,weight\na,b,Directed,2.5\nb,c,Directed,1\nc,a,Directed,1\nc,d,Directed,1\n";
pub const NODE_TABLE: &str = "Id,Label,role\na,Ann,R&D\nb,Bob,R&D\nc,Cy,hub\nd,Dee,R&D\n";
pub const SNAP: &str = "# Nodes: 4 Edges: 4\n# FromNodeId\tToNodeId\n10\t20\n20\t30\n30\t10\n30\t40\n";
pub const MATRIX: &str = ",a,b,c,d\na,0,1,1,0\nb,1,0,1,0\nc,1,1,0,1\nd,0,0,1,0\n";
pub const MARKET: &str = "%%MatrixMarket matrix coordinate pattern symmetric\n4 4 4\n2 1\n3 1\n3 2\n4 3\n";
pub const DGCNN: &str = "2\n4 1\n0 2 1 2\n0 2 0 2\n7 3 0 1 3\n0 1 2 0.25 0.5\n1 0\n7 0\n";

pub const TU: [(&str, &str); 6] = [
    ("S_A.txt", "1, 2\n2, 1\n1, 3\n3, 1\n2, 3\n3, 2\n3, 4\n4, 3\n5, 6\n6, 5\n6, 7\n7, 6\n8, 9\n9, 8\n"),
    ("S_graph_indicator.txt", "1\n1\n1\n1\n2\n2\n2\n3\n3\n"),
    ("S_graph_labels.txt", "1\n-1\n1\n"),
    ("S_node_labels.txt", "10\n10\n2\n10\n2\n2\n2\n10\n2\n"),
    ("S_edge_labels.txt", "0\n0\n1\n1\n0\n0\n1\n1\n0\n0\n0\n0\n1\n1\n"),
    ("README.txt", "Node labels:\n\n  10  C\n  2  N\n\nEdge labels:\n\n  1  double\n  0  single\n"),
];

pub const SMILES_TABLE: &str = "name,smiles,active,logP\nethanol,CCO,0,-0.31\nring,C1CC,1,0\n\
                                pyridine,c1ccncc1,1,0.65\nsalt,[Na+].CC(=O)[O-],0,-3.7\n";

/// Acetate with one hydrogen drawn, in both versions of the molfile.
pub const SDF: &str = "acetate
  by hand

  5  4  0  0  0  0  0  0  0  0999 V2000
    0.0000    0.0000    0.0000 C   0  0
    0.0000    0.0000    0.0000 H   0  0
    1.0000    0.0000    0.0000 C   0  0
    2.0000    1.0000    0.0000 O   0  0
    2.0000   -1.0000    0.0000 O   0  5
  1  2  1  0
  1  3  1  0
  3  4  2  0
  3  5  1  0
M  CHG  1   5  -1
M  END
> <class>
old

$$$$
again


  0  0  0     0  0            999 V3000
M  V30 BEGIN CTAB
M  V30 COUNTS 5 4 0 0 0
M  V30 BEGIN ATOM
M  V30 10 C 0 0 0 0
M  V30 11 D 0 0 0 0
M  V30 12 C 1 0 0 0
M  V30 13 O 2 1 0 0
M  V30 14 O 2 -1 0 0 -
M  V30 CHG=-1
M  V30 END ATOM
M  V30 BEGIN BOND
M  V30 1 1 10 11
M  V30 2 1 10 12
M  V30 3 2 12 13
M  V30 4 1 12 14
M  V30 END BOND
M  V30 END CTAB
M  END
>  <class>  (2)
new

$$$$
";
