// Adds, subtracts or copies, limb by limb, with one round of carries. It does not reduce modulo p: the words are wide
// enough for whatever the formulas add up between two products.
//
// It takes an operation in every cycle, and the result appears two cycles after its issue.

`default_nettype none

module custom_adder #(
  parameter integer RADIX = 8,
  parameter integer LIMBS = 3,
  parameter integer W = 27,
  parameter integer READS = 2,
  parameter integer SOURCES = 1,
  parameter [0:0]   FORWARDING = 1'b0,
  parameter [0:0]   CHAINING = 1'b0,
  // From the microcode's layout.
  parameter integer UNIT_BITS = 15
) (
  input  wire                 clk_i,
  input  wire                 rst_ni,
  input  wire [UNIT_BITS-1:0] control_i,
  input  wire [READS*W-1:0]   reads_i,
  input  wire [SOURCES*W-1:0] chained_i,
  output wire [W-1:0]         result_o
);
  // From the microcode's layout.
  localparam integer ACTION_AT = 10, ACTION_BITS = 5;
  localparam integer LEFT_AT = 5, LEFT_BITS = 5;
  localparam integer RIGHT_AT = 0, RIGHT_BITS = 5;
  localparam SUM_SUBTRACT = 5'd2;
  localparam SUM_COPY = 5'd3;

  localparam integer LIMB = RADIX + 1;

  reg [ACTION_BITS-1:0] action_q;
  reg [W-1:0]           result_q;

  wire [ACTION_BITS-1:0]    action = control_i[ACTION_AT +: ACTION_BITS];
  wire                      start  = action != 0;
  wire [W-1:0]              a, b, result_d;
  wire [LIMBS*(LIMB+1)-1:0] sums;

  custom_operand #(.W(W), .READS(READS), .SOURCES(SOURCES), .FORWARDING(FORWARDING), .CHAINING(CHAINING)) left (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start), .source_i(control_i[LEFT_AT +: LEFT_BITS]),
    .reads_i(reads_i), .chained_i(chained_i), .value_o(a)
  );
  custom_operand #(.W(W), .READS(READS), .SOURCES(SOURCES), .FORWARDING(FORWARDING), .CHAINING(CHAINING)) right (
    .clk_i(clk_i), .rst_ni(rst_ni), .start_i(start), .source_i(control_i[RIGHT_AT +: RIGHT_BITS]),
    .reads_i(reads_i), .chained_i(chained_i), .value_o(b)
  );

  wire         subtracts = action_q == SUM_SUBTRACT;
  // A difference adds the complement of b, and 1.
  wire [W-1:0] addend    = action_q == SUM_COPY ? {W{1'b0}} : b ^ {W{subtracts}};

  genvar i;
  generate
    for (i = 0; i < LIMBS; i = i + 1) begin : limb
      wire [LIMB-1:0] x = a[i*LIMB +: LIMB];
      wire [LIMB-1:0] y = addend[i*LIMB +: LIMB];

      assign sums[i*(LIMB+1) +: LIMB+1] = {x[LIMB-1], x} + {y[LIMB-1], y} + {{LIMB{1'b0}}, subtracts};
    end
  endgenerate

  custom_carry #(.RADIX(RADIX), .COUNT(LIMBS), .IN(LIMB + 1), .OUT(LIMB)) round (.limbs_i(sums), .limbs_o(result_d));

  assign result_o = result_q;

  always @(posedge clk_i) begin
    action_q <= rst_ni ? action : {ACTION_BITS{1'b0}};
    if (!rst_ni) result_q <= 0;
    else if (action_q != 0) result_q <= result_d;
  end
endmodule

`default_nettype wire
