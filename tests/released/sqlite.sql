BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE application_versions (
    version_id TEXT NOT NULL PRIMARY KEY,
    version_name TEXT NOT NULL UNIQUE,
    version_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL);
INSERT INTO "application_versions" VALUES('400a6001-b418-4e90-ab18-473d3d4cb561','1',1798898883000,1798898883000,'supportpilot');
CREATE TABLE audit_log (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	ticket_id TEXT, 
	at DATETIME NOT NULL, 
	actor TEXT NOT NULL, 
	action TEXT NOT NULL, 
	detail JSON NOT NULL, 
	relayed BOOLEAN NOT NULL, 
	FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
INSERT INTO "audit_log" VALUES(1,NULL,'2027-01-02 14:07:31.794747','command line','customers.imported','{"count": 8}',1);
INSERT INTO "audit_log" VALUES(2,NULL,'2027-01-02 14:07:33.092165','command line','token.created','{"name": "mei", "roles": ["approver", "helpdesk", "staff"]}',1);
INSERT INTO "audit_log" VALUES(3,'pending','2027-01-02 14:07:48.969848','customer','message.received','{"message_id": 1, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(4,'pending','2027-01-02 14:07:49.082998','agent','refund.requested','{"id": "RF-610761B793", "ticket_id": "pending", "invoice_id": "INV-202609-7001", "amount": "950.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 1, "approved_by": [], "note": null, "created_at": "2027-01-02T14:07:49.082126Z"}',1);
INSERT INTO "audit_log" VALUES(5,'pending','2027-01-02 14:07:49.104830','agent','reply.sent','{"message_id": 2, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u4e13\u4e1a\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7001 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5950.00\u3002\u5df2\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\uff08RF-610761B793\uff09\uff0c\u91d1\u989d \u00a5950.00\uff0c\u6b63\u5728\u7b49\u5f85\u4eba\u5de5\u5ba1\u6838\uff0c\u7ed3\u679c\u4f1a\u5728\u8fd9\u91cc\u901a\u77e5\u60a8\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}',1);
INSERT INTO "audit_log" VALUES(6,'large','2027-01-02 14:07:49.116638','customer','message.received','{"message_id": 3, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(7,'large','2027-01-02 14:07:49.172264','agent','refund.requested','{"id": "RF-661B49F6E6", "ticket_id": "large", "invoice_id": "INV-202609-7002", "amount": "2850.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 2, "approved_by": [], "note": null, "created_at": "2027-01-02T14:07:49.171953Z"}',1);
INSERT INTO "audit_log" VALUES(8,'large','2027-01-02 14:07:49.181983','agent','reply.sent','{"message_id": 4, "reply": "Hello,\nYour Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of \u00a52,850.00. I have submitted refund request RF-661B49F6E6 for \u00a52,850.00. A person will review it, and we will tell you the decision here. As it is above \u00a51,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.\n\nSources: \u201cFull refund window for yearly plans\u201d", "sources": [{"id": "KB-refund-002", "title": "Full refund window for yearly plans"}]}',1);
INSERT INTO "audit_log" VALUES(9,'approved','2027-01-02 14:07:49.190334','customer','message.received','{"message_id": 5, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(10,'approved','2027-01-02 14:07:49.211554','agent','refund.requested','{"id": "RF-F6A9BF5057", "ticket_id": "approved", "invoice_id": "INV-202609-7003", "amount": "374.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 1, "approved_by": [], "note": null, "created_at": "2027-01-02T14:07:49.207234Z"}',1);
INSERT INTO "audit_log" VALUES(11,'approved','2027-01-02 14:07:49.221658','agent','reply.sent','{"message_id": 6, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u6807\u51c6\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7003 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5374.00\u3002\u5df2\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\uff08RF-F6A9BF5057\uff09\uff0c\u91d1\u989d \u00a5374.00\uff0c\u6b63\u5728\u7b49\u5f85\u4eba\u5de5\u5ba1\u6838\uff0c\u7ed3\u679c\u4f1a\u5728\u8fd9\u91cc\u901a\u77e5\u60a8\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}',1);
INSERT INTO "audit_log" VALUES(12,'offer','2027-01-02 14:07:49.225108','customer','message.received','{"message_id": 7, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(13,'offer','2027-01-02 14:07:49.272763','agent','reply.sent','{"message_id": 8, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u4e13\u4e1a\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7004 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5950.00\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\u9700\u8981\u6211\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\u5417\uff1f\u56de\u590d\u300c\u786e\u8ba4\u9000\u6b3e\u300d\u5373\u53ef\uff0c\u8fd9\u4e2a\u91d1\u989d\u4fdd\u7559\u5230 2026-10-08\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}',1);
INSERT INTO "audit_log" VALUES(14,'which','2027-01-02 14:07:49.282313','customer','message.received','{"message_id": 9, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(15,'which','2027-01-02 14:07:49.302095','agent','reply.sent','{"message_id": 10, "reply": "\u60a8\u597d\uff0c\u60a8\u6709\u4e0d\u6b62\u4e00\u7b14\u8d26\u5355\u53ef\u80fd\u9002\u7528\uff1a\u6807\u51c6\u7248\u5e74\u4ed8 INV-202609-7005\uff08\u00a5374.00\uff09\uff1b\u4e13\u4e1a\u7248\u5e74\u4ed8 INV-202609-7006\uff08\u00a5950.00\uff09\u3002\u8bf7\u95ee\u60a8\u6307\u7684\u662f\u54ea\u4e00\u7b14\uff1f", "sources": []}',1);
INSERT INTO "audit_log" VALUES(16,'person','2027-01-02 14:07:49.310245','customer','message.received','{"message_id": 11, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(17,'person','2027-01-02 14:07:49.344883','agent','reply.sent','{"message_id": 12, "reply": "\u60a8\u597d\uff0c\u5df2\u4e3a\u60a8\u8f6c\u63a5\u4eba\u5de5\u5ba2\u670d\uff0c\u540c\u4e8b\u4f1a\u67e5\u770b\u8fd9\u6b21\u5bf9\u8bdd\u5e76\u5728\u8fd9\u91cc\u56de\u590d\u60a8\u3002", "sources": []}',1);
INSERT INTO "audit_log" VALUES(18,'person','2027-01-02 14:07:49.345047','agent','ticket.handed_off','{"reason": "person", "summary": "The customer asked for a person.\nCustomer: \u671b\u5c71\u6c11\u5bbf <person@example.org>, pro yearly (active).\nTheir words: \u8f6c\u4eba\u5de5"}',1);
INSERT INTO "audit_log" VALUES(19,'rejected','2027-01-02 14:07:49.348343','customer','message.received','{"message_id": 13, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(20,'rejected','2027-01-02 14:07:49.371819','agent','refund.requested','{"id": "RF-CB6FA6BF03", "ticket_id": "rejected", "invoice_id": "INV-202609-7009", "amount": "950.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 1, "approved_by": [], "note": null, "created_at": "2027-01-02T14:07:49.367235Z"}',1);
INSERT INTO "audit_log" VALUES(21,'rejected','2027-01-02 14:07:49.381712','agent','reply.sent','{"message_id": 14, "reply": "\u60a8\u597d\uff0c\u60a8\u7684\u4e13\u4e1a\u7248\u5e74\u4ed8\u8d26\u5355 INV-202609-7009 \u5728\u9996\u6b21\u8d2d\u4e70\u540e 14 \u5929\u5185\uff0c\u53ef\u4ee5\u5168\u989d\u9000\u6b3e \u00a5950.00\u3002\u5df2\u4e3a\u60a8\u63d0\u4ea4\u9000\u6b3e\u7533\u8bf7\uff08RF-CB6FA6BF03\uff09\uff0c\u91d1\u989d \u00a5950.00\uff0c\u6b63\u5728\u7b49\u5f85\u4eba\u5de5\u5ba1\u6838\uff0c\u7ed3\u679c\u4f1a\u5728\u8fd9\u91cc\u901a\u77e5\u60a8\u3002\u9000\u6b3e\u901a\u8fc7\u540e\uff0c\u8ba2\u9605\u5c06\u968f\u4e4b\u7ed3\u675f\u3002\n\n\u53c2\u8003\uff1a\u300a\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650\u300b", "sources": [{"id": "KB-refund-002", "title": "\u5e74\u4ed8\u5957\u9910\u7684\u5168\u989d\u9000\u6b3e\u671f\u9650"}]}',1);
INSERT INTO "audit_log" VALUES(22,'T-A73B7AEE0D','2027-01-02 14:07:49.390764','customer','message.received','{"message_id": 15, "queued_by": null}',1);
INSERT INTO "audit_log" VALUES(23,'T-A73B7AEE0D','2027-01-02 14:07:49.428693','agent','reply.sent','{"message_id": 16, "reply": "\u60a8\u597d\uff0cE5001\uff08HTTP 429\uff09\u8868\u793a API \u8c03\u7528\u8d85\u8fc7\u4e86\u9891\u7387\u4e0a\u9650\uff1a\u6807\u51c6\u7248\u6bcf\u5206\u949f 60 \u6b21\uff0c\u4e13\u4e1a\u7248\u6bcf\u5206\u949f 600 \u6b21\u3002\u8bf7\u6309\u54cd\u5e94\u5934 Retry-After \u7ed9\u51fa\u7684\u65f6\u95f4\u7b49\u5f85\u540e\u518d\u91cd\u8bd5\uff0c\u5e76\u964d\u4f4e\u8c03\u7528\u9891\u7387\u3002\n\n\u53c2\u8003\uff1a\u300aE5001 API \u8c03\u7528\u9891\u7387\u8d85\u9650\u300b", "sources": [{"id": "KB-error-011", "title": "E5001 API \u8c03\u7528\u9891\u7387\u8d85\u9650"}]}',1);
INSERT INTO "audit_log" VALUES(24,'large','2027-01-02 14:07:55.753907','Li Na','refund.first_approval','{"id": "RF-661B49F6E6", "ticket_id": "large", "invoice_id": "INV-202609-7002", "amount": "2850.00", "rule": "first_purchase", "status": "pending", "approvals_needed": 2, "approved_by": ["Li Na"], "note": null, "created_at": "2027-01-02T14:07:49.171953Z"}',1);
INSERT INTO "audit_log" VALUES(25,'approved','2027-01-02 14:07:59.071315','Li Na','refund.approved','{"id": "RF-F6A9BF5057", "ticket_id": "approved", "invoice_id": "INV-202609-7003", "amount": "374.00", "rule": "first_purchase", "status": "approved", "approvals_needed": 1, "approved_by": ["Li Na"], "note": null, "created_at": "2027-01-02T14:07:49.207234Z"}',1);
INSERT INTO "audit_log" VALUES(26,'approved','2027-01-02 14:07:59.131981','agent','reply.sent','{"message_id": 17, "reply": "\u60a8\u597d\uff0c\u8d26\u5355 INV-202609-7003 \u7684\u9000\u6b3e\u7533\u8bf7\uff08RF-F6A9BF5057\uff09\u5df2\u901a\u8fc7\u5ba1\u6838\uff0c\u91d1\u989d \u00a5374.00\u3002\u5bf9\u5e94\u7684\u8ba2\u9605\u5df2\u7ed3\u675f\u3002\u9000\u6b3e\u5728\u5ba1\u6838\u901a\u8fc7\u540e\u539f\u8def\u9000\u56de\u5230\u60a8\u4ed8\u6b3e\u65f6\u4f7f\u7528\u7684\u8d26\u6237\u3002\u5fae\u4fe1\u548c\u652f\u4ed8\u5b9d 1\u20133 \u4e2a\u5de5\u4f5c\u65e5\u5230\u8d26\uff0c\u94f6\u884c\u5361\uff08Visa\u3001Mastercard\uff093\u20137 \u4e2a\u5de5\u4f5c\u65e5\uff0c\u5bf9\u516c\u8f6c\u8d26 5\u201310 \u4e2a\u5de5\u4f5c\u65e5\u3002\n\n\u53c2\u8003\uff1a\u300a\u9000\u6b3e\u65b9\u5f0f\u548c\u5230\u8d26\u65f6\u95f4\u300b", "sources": [{"id": "KB-refund-005", "title": "\u9000\u6b3e\u65b9\u5f0f\u548c\u5230\u8d26\u65f6\u95f4"}]}',1);
INSERT INTO "audit_log" VALUES(27,'person','2027-01-02 14:08:04.283861','mei','reply.sent','{"message_id": 18, "reply": "\u60a8\u597d\uff0c\u6211\u662f\u5c0f\u6885\uff0c\u6b63\u5728\u4e3a\u60a8\u67e5\u770b\u3002", "sources": []}',1);
CREATE TABLE checkpoints (
	refund_id TEXT NOT NULL, 
	checkpoint BLOB NOT NULL, 
	PRIMARY KEY (refund_id), 
	FOREIGN KEY(refund_id) REFERENCES refund_requests (id) ON DELETE CASCADE
);
INSERT INTO "checkpoints" VALUES('RF-610761B793',X'940187A17604A27473D920323032372D30312D30325431343A30373A34392E3039353436342B30303A3030A26964D92431663230366235652D343462382D366233382D383030352D373238383863643966313934B06368616E6E656C5F76657273696F6E7388A95F5F73746172745F5FD93330303030303030303030303030303030303030303030303030303030303030322E302E35313736393338383931353031353939A9726566756E645F6964D93330303030303030303030303030303030303030303030303030303030303030372E302E39343236333531323737353533363034B26272616E63683A746F3A636C617373696679D93430303030303030303030303030303030303030303030303030303030303030332E302E3230373735363238333432383934303438B26272616E63683A746F3A7265747269657665D93330303030303030303030303030303030303030303030303030303030303030342E302E39353330323839313433303533313039AD6272616E63683A746F3A616374D93330303030303030303030303030303030303030303030303030303030303030352E302E34333030363535363238313335323637AF6272616E63683A746F3A6472616674D93430303030303030303030303030303030303030303030303030303030303030362E302E3038313931363736313836303731313137AF6272616E63683A746F3A636865636BD93330303030303030303030303030303030303030303030303030303030303030372E302E39343236333531323737353533363034B26272616E63683A746F3A617070726F76616CD93330303030303030303030303030303030303030303030303030303030303030372E302E39343236333531323737353533363034AD76657273696F6E735F7365656E87A95F5F696E7075745F5F80A95F5F73746172745F5F81A95F5F73746172745F5FD93430303030303030303030303030303030303030303030303030303030303030312E302E3233343930373437353937323634353732A8636C61737369667981B26272616E63683A746F3A636C617373696679D93330303030303030303030303030303030303030303030303030303030303030322E302E35313736393338383931353031353939A8726574726965766581B26272616E63683A746F3A7265747269657665D93430303030303030303030303030303030303030303030303030303030303030332E302E3230373735363238333432383934303438A361637481AD6272616E63683A746F3A616374D93330303030303030303030303030303030303030303030303030303030303030342E302E39353330323839313433303533313039A5647261667481AF6272616E63683A746F3A6472616674D93330303030303030303030303030303030303030303030303030303030303030352E302E34333030363535363238313335323637A5636865636B81AF6272616E63683A746F3A636865636BD93430303030303030303030303030303030303030303030303030303030303030362E302E3038313931363736313836303731313137B0757064617465645F6368616E6E656C7392B26272616E63683A746F3A617070726F76616CA9726566756E645F6964AE6368616E6E656C5F76616C75657382A9726566756E645F6964AD52462D36313037363142373933B26272616E63683A746F3A617070726F76616CC083A6736F75726365A46C6F6F70A47374657005A7706172656E7473809193D92430636538656139622D303662662D393338332D613330302D316131303136646261616664AD5F5F696E746572727570745F5F91C7660293AF6C616E6767726170682E7479706573A9496E7465727275707483A576616C7565AD52462D36313037363142373933A26964D9203762373062626138643961653865643361363464393236373437363639313536AF726573706F6E73655F736368656D61C0');
INSERT INTO "checkpoints" VALUES('RF-661B49F6E6',X'940187A17604A27473D920323032372D30312D30325431343A30373A34392E3137393533322B30303A3030A26964D92431663230366235652D343538362D363066302D383030352D316530396633326534363732B06368616E6E656C5F76657273696F6E7388A95F5F73746172745F5FD93530303030303030303030303030303030303030303030303030303030303030322E302E303336373438363734383035303239373436A9726566756E645F6964D93630303030303030303030303030303030303030303030303030303030303030372E302E30303435353337373632323736373332373835B26272616E63683A746F3A636C617373696679D93330303030303030303030303030303030303030303030303030303030303030332E302E34343636313739383239373235333833B26272616E63683A746F3A7265747269657665D93330303030303030303030303030303030303030303030303030303030303030342E302E37363135323633393939373835393731AD6272616E63683A746F3A616374D93330303030303030303030303030303030303030303030303030303030303030352E302E34373339303934393838353930353132AF6272616E63683A746F3A6472616674D93330303030303030303030303030303030303030303030303030303030303030362E302E34383834353235333638333731373037AF6272616E63683A746F3A636865636BD93630303030303030303030303030303030303030303030303030303030303030372E302E30303435353337373632323736373332373835B26272616E63683A746F3A617070726F76616CD93630303030303030303030303030303030303030303030303030303030303030372E302E30303435353337373632323736373332373835AD76657273696F6E735F7365656E87A95F5F696E7075745F5F80A95F5F73746172745F5F81A95F5F73746172745F5FD93330303030303030303030303030303030303030303030303030303030303030312E302E38343833323239333431333434353336A8636C61737369667981B26272616E63683A746F3A636C617373696679D93530303030303030303030303030303030303030303030303030303030303030322E302E303336373438363734383035303239373436A8726574726965766581B26272616E63683A746F3A7265747269657665D93330303030303030303030303030303030303030303030303030303030303030332E302E34343636313739383239373235333833A361637481AD6272616E63683A746F3A616374D93330303030303030303030303030303030303030303030303030303030303030342E302E37363135323633393939373835393731A5647261667481AF6272616E63683A746F3A6472616674D93330303030303030303030303030303030303030303030303030303030303030352E302E34373339303934393838353930353132A5636865636B81AF6272616E63683A746F3A636865636BD93330303030303030303030303030303030303030303030303030303030303030362E302E34383834353235333638333731373037B0757064617465645F6368616E6E656C7392B26272616E63683A746F3A617070726F76616CA9726566756E645F6964AE6368616E6E656C5F76616C75657382A9726566756E645F6964AD52462D36363142343946364536B26272616E63683A746F3A617070726F76616CC083A6736F75726365A46C6F6F70A47374657005A7706172656E7473809193D92466353732326536382D303530622D353133332D306335622D623736373633633834616636AD5F5F696E746572727570745F5F91C7660293AF6C616E6767726170682E7479706573A9496E7465727275707483A576616C7565AD52462D36363142343946364536A26964D9203662653635336231343531633239653366623833376135393238373536303339AF726573706F6E73655F736368656D61C0');
INSERT INTO "checkpoints" VALUES('RF-CB6FA6BF03',X'940187A17604A27473D920323032372D30312D30325431343A30373A34392E3337383037312B30303A3030A26964D92431663230366235652D343737342D363865392D383030352D363339383435636665623033B06368616E6E656C5F76657273696F6E7388A95F5F73746172745F5FD93330303030303030303030303030303030303030303030303030303030303030322E302E36383230303739383335353236383834A9726566756E645F6964D93430303030303030303030303030303030303030303030303030303030303030372E302E3036383636393234363638333536343232B26272616E63683A746F3A636C617373696679D93330303030303030303030303030303030303030303030303030303030303030332E302E33373538383732383134343939303038B26272616E63683A746F3A7265747269657665D93330303030303030303030303030303030303030303030303030303030303030342E302E39343232323233353032383330313833AD6272616E63683A746F3A616374D93430303030303030303030303030303030303030303030303030303030303030352E302E3339323639363137333936323637343837AF6272616E63683A746F3A6472616674D93230303030303030303030303030303030303030303030303030303030303030362E302E373038313136303736303739303237AF6272616E63683A746F3A636865636BD93430303030303030303030303030303030303030303030303030303030303030372E302E3036383636393234363638333536343232B26272616E63683A746F3A617070726F76616CD93430303030303030303030303030303030303030303030303030303030303030372E302E3036383636393234363638333536343232AD76657273696F6E735F7365656E87A95F5F696E7075745F5F80A95F5F73746172745F5F81A95F5F73746172745F5FD93330303030303030303030303030303030303030303030303030303030303030312E302E37373439353739353230323630393933A8636C61737369667981B26272616E63683A746F3A636C617373696679D93330303030303030303030303030303030303030303030303030303030303030322E302E36383230303739383335353236383834A8726574726965766581B26272616E63683A746F3A7265747269657665D93330303030303030303030303030303030303030303030303030303030303030332E302E33373538383732383134343939303038A361637481AD6272616E63683A746F3A616374D93330303030303030303030303030303030303030303030303030303030303030342E302E39343232323233353032383330313833A5647261667481AF6272616E63683A746F3A6472616674D93430303030303030303030303030303030303030303030303030303030303030352E302E3339323639363137333936323637343837A5636865636B81AF6272616E63683A746F3A636865636BD93230303030303030303030303030303030303030303030303030303030303030362E302E373038313136303736303739303237B0757064617465645F6368616E6E656C7392B26272616E63683A746F3A617070726F76616CA9726566756E645F6964AE6368616E6E656C5F76616C75657382A9726566756E645F6964AD52462D43423646413642463033B26272616E63683A746F3A617070726F76616CC083A6736F75726365A46C6F6F70A47374657005A7706172656E7473809193D92431663239653562322D396165362D326334322D306434352D633061366664383935393462AD5F5F696E746572727570745F5F91C7660293AF6C616E6767726170682E7479706573A9496E7465727275707483A576616C7565AD52462D43423646413642463033A26964D9203363353739393531396334663039386164613266363239653561363237663639AF726573706F6E73655F736368656D61C0');
CREATE TABLE customers (
	id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	name TEXT NOT NULL, 
	demo BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (email)
);
INSERT INTO "customers" VALUES('C1','pending@example.org','临江茶行',0);
INSERT INTO "customers" VALUES('C2','large@example.org','北辰建材',0);
INSERT INTO "customers" VALUES('C3','approved@example.org','杏林药房',0);
INSERT INTO "customers" VALUES('C4','offer@example.org','听雨工作室',0);
INSERT INTO "customers" VALUES('C5','which@example.org','双桥贸易',0);
INSERT INTO "customers" VALUES('C6','person@example.org','望山民宿',0);
INSERT INTO "customers" VALUES('C7','day-20@example.org','长亭印务',0);
INSERT INTO "customers" VALUES('C8','rejected@example.org','青石面馆',0);
CREATE TABLE dbos_migrations (version INTEGER NOT NULL PRIMARY KEY);
INSERT INTO "dbos_migrations" VALUES(142);
CREATE TABLE deliveries (
	entry_id INTEGER NOT NULL, 
	webhook_id TEXT NOT NULL, 
	failures INTEGER NOT NULL, 
	last_error TEXT, 
	PRIMARY KEY (entry_id, webhook_id), 
	FOREIGN KEY(entry_id) REFERENCES audit_log (id) ON DELETE CASCADE, 
	FOREIGN KEY(webhook_id) REFERENCES webhooks (id) ON DELETE CASCADE
);
INSERT INTO "deliveries" VALUES(25,'WH-1CB21F7402',1,'HTTP 503');
CREATE TABLE "durable_object_state" (
    "application_name" TEXT NOT NULL,
    "object_name" TEXT NOT NULL,
    "object_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "serialization" TEXT,
    "updated_at" INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY ("application_name", "object_name", "object_id", "key")
);
CREATE TABLE "external_objects" (
    "object_key" TEXT NOT NULL,
    "store_id" TEXT NOT NULL,
    "workflow_uuid" TEXT NOT NULL,
    "created_at" INTEGER NOT NULL,
    PRIMARY KEY ("store_id", "object_key")
);
CREATE TABLE invoices (
	id TEXT NOT NULL, 
	subscription_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	paid_at DATETIME, 
	period_start DATE NOT NULL, 
	period_end DATE NOT NULL, 
	first_purchase BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(subscription_id) REFERENCES subscriptions (id) ON DELETE CASCADE
);
INSERT INTO "invoices" VALUES('INV-202609-7001','S1',95000,'paid','2026-09-24 02:00:00.000000','2026-09-24','2027-09-24',1);
INSERT INTO "invoices" VALUES('INV-202609-7002','S2',285000,'paid','2026-09-25 02:00:00.000000','2026-09-25','2027-09-25',1);
INSERT INTO "invoices" VALUES('INV-202609-7003','S3',37400,'refunded','2026-09-26 02:00:00.000000','2026-09-26','2027-09-26',1);
INSERT INTO "invoices" VALUES('INV-202609-7004','S4',95000,'paid','2026-09-17 02:00:00.000000','2026-09-17','2027-09-17',1);
INSERT INTO "invoices" VALUES('INV-202609-7005','S5',37400,'paid','2026-09-27 02:00:00.000000','2026-09-27','2027-09-27',1);
INSERT INTO "invoices" VALUES('INV-202609-7006','S6',95000,'paid','2026-09-28 02:00:00.000000','2026-09-28','2027-09-28',1);
INSERT INTO "invoices" VALUES('INV-202609-7007','S7',95000,'paid','2026-09-20 02:00:00.000000','2026-09-20','2027-09-20',1);
INSERT INTO "invoices" VALUES('INV-202609-7008','S8',95000,'paid','2026-09-11 02:00:00.000000','2026-09-11','2027-09-11',1);
INSERT INTO "invoices" VALUES('INV-202609-7009','S9',95000,'paid','2026-09-23 02:00:00.000000','2026-09-23','2027-09-23',1);
CREATE TABLE messages (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	ticket_id TEXT NOT NULL, 
	author TEXT NOT NULL, 
	body TEXT NOT NULL, 
	at DATETIME NOT NULL, 
	"key" TEXT, 
	FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE, 
	UNIQUE ("key")
);
INSERT INTO "messages" VALUES(1,'pending','customer','我要退款','2026-10-01 01:00:00.000000','batch:5d3786de58cdc5b5:1:0:c61f93372df09498');
INSERT INTO "messages" VALUES(2,'pending','agent','您好，您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-610761B793），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。

参考：《年付套餐的全额退款期限》','2027-01-02 14:07:49.103904',NULL);
INSERT INTO "messages" VALUES(3,'large','customer','I want a refund, please.','2026-10-01 01:00:00.000000','batch:ada21bfdbc55cd6a:1:0:6c6d96f66c7068f8');
INSERT INTO "messages" VALUES(4,'large','agent','Hello,
Your Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-661B49F6E6 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.

Sources: “Full refund window for yearly plans”','2027-01-02 14:07:49.181644',NULL);
INSERT INTO "messages" VALUES(5,'approved','customer','我要退款','2026-10-01 01:00:00.000000','batch:6144cba219963941:1:0:c61f93372df09498');
INSERT INTO "messages" VALUES(6,'approved','agent','您好，您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-F6A9BF5057），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。

参考：《年付套餐的全额退款期限》','2027-01-02 14:07:49.221350',NULL);
INSERT INTO "messages" VALUES(7,'offer','customer','现在退款能退多少？','2026-10-01 01:00:00.000000','batch:8837f6fcd9b49a96:1:0:9e2f076db2671865');
INSERT INTO "messages" VALUES(8,'offer','agent','您好，您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。

参考：《年付套餐的全额退款期限》','2027-01-02 14:07:49.272395',NULL);
INSERT INTO "messages" VALUES(9,'which','customer','我要退款','2026-10-01 01:00:00.000000','batch:24299016afff7365:1:0:c61f93372df09498');
INSERT INTO "messages" VALUES(10,'which','agent','您好，您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？','2027-01-02 14:07:49.301727',NULL);
INSERT INTO "messages" VALUES(11,'person','customer','转人工','2026-10-01 01:00:00.000000','batch:3585c687c9a6b6c5:1:0:72a9d400cfb43a11');
INSERT INTO "messages" VALUES(12,'person','agent','您好，已为您转接人工客服，同事会查看这次对话并在这里回复您。','2027-01-02 14:07:49.344563',NULL);
INSERT INTO "messages" VALUES(13,'rejected','customer','我要退款','2026-10-01 01:00:00.000000','batch:7a586ce13bfbd681:1:0:c61f93372df09498');
INSERT INTO "messages" VALUES(14,'rejected','agent','您好，您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CB6FA6BF03），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。

参考：《年付套餐的全额退款期限》','2027-01-02 14:07:49.381383',NULL);
INSERT INTO "messages" VALUES(15,'T-A73B7AEE0D','customer','接口报 E5001','2026-10-01 01:00:00.000000','batch:61f9fae1b26c3b61:1:0:7044b70c5cd345eb');
INSERT INTO "messages" VALUES(16,'T-A73B7AEE0D','agent','您好，E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。

参考：《E5001 API 调用频率超限》','2027-01-02 14:07:49.428411',NULL);
INSERT INTO "messages" VALUES(17,'approved','agent','您好，账单 INV-202609-7003 的退款申请（RF-F6A9BF5057）已通过审核，金额 ¥374.00。对应的订阅已结束。退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。

参考：《退款方式和到账时间》','2027-01-02 14:07:59.129796','decision:RF-F6A9BF5057');
INSERT INTO "messages" VALUES(18,'person','staff','您好，我是小梅，正在为您查看。','2027-01-02 14:08:04.283135',NULL);
CREATE TABLE notifications (
    message_uuid TEXT NOT NULL DEFAULT (hex(randomblob(16))) PRIMARY KEY,
    destination_uuid TEXT NOT NULL,
    topic TEXT,
    message TEXT NOT NULL,
    created_at_epoch_ms INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000), "serialization" TEXT DEFAULT NULL, "consumed" BOOLEAN NOT NULL DEFAULT FALSE, consumed_by_function_id INTEGER,
    FOREIGN KEY (destination_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE "operation_outputs" (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    function_name TEXT NOT NULL DEFAULT '',
    output TEXT,
    error TEXT,
    child_workflow_id TEXT,
    started_at_epoch_ms INTEGER,
    completed_at_epoch_ms INTEGER,
    serialization TEXT,
    application_name TEXT DEFAULT NULL,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    PRIMARY KEY (workflow_uuid, function_id)
);
INSERT INTO "operation_outputs" VALUES('d6016bb3-7c8f-4626-8b35-8dcf6087951e',1,'announce','null',NULL,NULL,1798898883894,1798898883918,'portable_json','supportpilot',1798898883000);
INSERT INTO "operation_outputs" VALUES('a86562f1-90bb-4347-8a10-57701b8c308f',1,'deliver','null',NULL,NULL,1798898883928,1798898883979,'portable_json','supportpilot',1798898883000);
CREATE TABLE queues (
    queue_id TEXT PRIMARY KEY DEFAULT (hex(randomblob(16))),
    name TEXT NOT NULL UNIQUE,
    concurrency INTEGER,
    worker_concurrency INTEGER,
    rate_limit_max INTEGER,
    rate_limit_period_sec REAL,
    priority_enabled BOOLEAN NOT NULL DEFAULT FALSE,
    partition_queue BOOLEAN NOT NULL DEFAULT FALSE,
    polling_interval_sec REAL NOT NULL DEFAULT 1.0,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
, "application_name" TEXT DEFAULT NULL, "partition_concurrency" INTEGER DEFAULT NULL, "partition_worker_concurrency" INTEGER DEFAULT NULL, "partition_rate_limit_max" INTEGER DEFAULT NULL, "partition_rate_limit_period_sec" REAL DEFAULT NULL);
INSERT INTO "queues" VALUES('37C4D5FBDE0DF30CCC0C9DC3F751C49E','tickets',NULL,100,NULL,NULL,1,1,0.1,1798898883000,1798898883782,'supportpilot',1,NULL,NULL,NULL);
INSERT INTO "queues" VALUES('5D33DD5F070FF51CEFB8A90D7F23FDAA','webhooks',NULL,20,NULL,NULL,1,1,0.25,1798898883000,1798898883792,'supportpilot',1,NULL,NULL,NULL);
CREATE TABLE quotes (
	id INTEGER NOT NULL, 
	ticket_id TEXT NOT NULL, 
	invoice_id TEXT NOT NULL, 
	assessment JSON NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
INSERT INTO "quotes" VALUES(1,'offer','INV-202609-7004','{"invoice": {"id": "INV-202609-7004", "amount": "950.00", "status": "paid", "paid_at": "2026-09-17T02:00:00Z", "period_start": "2026-09-17", "period_end": "2027-09-17", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "950.00", "days_since_payment": 14, "months_left": 11, "twin_id": null}');
CREATE TABLE refund_requests (
	id TEXT NOT NULL, 
	ticket_id TEXT NOT NULL, 
	customer_id TEXT NOT NULL, 
	turn_id INTEGER NOT NULL, 
	invoice_id TEXT NOT NULL, 
	amount BIGINT NOT NULL, 
	rule TEXT NOT NULL, 
	assessment JSON NOT NULL, 
	status TEXT NOT NULL, 
	approvals_needed INTEGER NOT NULL, 
	approved_by JSON NOT NULL, 
	note TEXT, 
	created_at DATETIME NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(customer_id) REFERENCES customers (id) ON DELETE CASCADE, 
	FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
INSERT INTO "refund_requests" VALUES('RF-610761B793','pending','C1',1,'INV-202609-7001',95000,'first_purchase','{"invoice": {"id": "INV-202609-7001", "amount": "950.00", "status": "paid", "paid_at": "2026-09-24T02:00:00Z", "period_start": "2026-09-24", "period_end": "2027-09-24", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "950.00", "days_since_payment": 7, "months_left": 11, "twin_id": null}','pending',1,'[]',NULL,'2027-01-02 14:07:49.082126');
INSERT INTO "refund_requests" VALUES('RF-661B49F6E6','large','C2',3,'INV-202609-7002',285000,'first_purchase','{"invoice": {"id": "INV-202609-7002", "amount": "2850.00", "status": "paid", "paid_at": "2026-09-25T02:00:00Z", "period_start": "2026-09-25", "period_end": "2027-09-25", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "2850.00", "days_since_payment": 6, "months_left": 11, "twin_id": null}','pending',2,'["Li Na"]',NULL,'2027-01-02 14:07:49.171953');
INSERT INTO "refund_requests" VALUES('RF-F6A9BF5057','approved','C3',5,'INV-202609-7003',37400,'first_purchase','{"invoice": {"id": "INV-202609-7003", "amount": "374.00", "status": "paid", "paid_at": "2026-09-26T02:00:00Z", "period_start": "2026-09-26", "period_end": "2027-09-26", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "374.00", "days_since_payment": 5, "months_left": 11, "twin_id": null}','approved',1,'["Li Na"]',NULL,'2027-01-02 14:07:49.207234');
INSERT INTO "refund_requests" VALUES('RF-CB6FA6BF03','rejected','C8',13,'INV-202609-7009',95000,'first_purchase','{"invoice": {"id": "INV-202609-7009", "amount": "950.00", "status": "paid", "paid_at": "2026-09-23T02:00:00Z", "period_start": "2026-09-23", "period_end": "2027-09-23", "first_purchase": true}, "day": "2026-10-01", "rule": "first_purchase", "amount": "950.00", "days_since_payment": 8, "months_left": 11, "twin_id": null}','pending',1,'[]',NULL,'2027-01-02 14:07:49.367235');
CREATE TABLE sign_ins (
	hash TEXT NOT NULL, 
	token_name TEXT NOT NULL, 
	expires_at DATETIME NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(token_name) REFERENCES tokens (name) ON DELETE CASCADE
);
CREATE TABLE streams (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    "offset" INTEGER NOT NULL, function_id INTEGER NOT NULL DEFAULT 0, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key, "offset"),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE subscriptions (
	id TEXT NOT NULL, 
	customer_id TEXT NOT NULL, 
	"plan" TEXT NOT NULL, 
	cycle TEXT NOT NULL, 
	status TEXT NOT NULL, 
	seats INTEGER NOT NULL, 
	auto_renew BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(customer_id) REFERENCES customers (id) ON DELETE CASCADE
);
INSERT INTO "subscriptions" VALUES('S1','C1','pro','yearly','active',1,1);
INSERT INTO "subscriptions" VALUES('S2','C2','pro','yearly','active',1,1);
INSERT INTO "subscriptions" VALUES('S3','C3','standard','yearly','canceled',1,0);
INSERT INTO "subscriptions" VALUES('S4','C4','pro','yearly','active',1,1);
INSERT INTO "subscriptions" VALUES('S5','C5','standard','yearly','active',1,1);
INSERT INTO "subscriptions" VALUES('S6','C5','pro','yearly','active',1,1);
INSERT INTO "subscriptions" VALUES('S7','C6','pro','yearly','active',1,1);
INSERT INTO "subscriptions" VALUES('S8','C7','pro','yearly','active',1,1);
INSERT INTO "subscriptions" VALUES('S9','C8','pro','yearly','active',1,1);
CREATE TABLE tickets (
	id TEXT NOT NULL, 
	email TEXT, 
	customer_id TEXT, 
	subject TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	answered_through INTEGER NOT NULL, 
	handoff JSON, 
	memory JSON NOT NULL, 
	returned_after INTEGER NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(customer_id) REFERENCES customers (id) ON DELETE CASCADE
);
INSERT INTO "tickets" VALUES('pending','pending@example.org','C1','','2026-10-01 01:00:00.000000',1,NULL,'{"language": "zh", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7001", "question": "", "sections": [], "tokens_used": 0, "cost": 0}',0);
INSERT INTO "tickets" VALUES('large','large@example.org','C2','','2026-10-01 01:00:00.000000',3,NULL,'{"language": "en", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7002", "question": "", "sections": [], "tokens_used": 0, "cost": 0}',0);
INSERT INTO "tickets" VALUES('approved','approved@example.org','C3','','2026-10-01 01:00:00.000000',5,NULL,'{"language": "zh", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7003", "question": "", "sections": [], "tokens_used": 0, "cost": 0}',0);
INSERT INTO "tickets" VALUES('offer','offer@example.org','C4','','2026-10-01 01:00:00.000000',7,NULL,'{"language": "zh", "category": "refund", "offered": "INV-202609-7004", "listed": [], "listed_for_request": false, "just_filed": false, "no_duplicate": false, "invoice_id": "INV-202609-7004", "question": "", "sections": [], "tokens_used": 0, "cost": 0}',0);
INSERT INTO "tickets" VALUES('which','which@example.org','C5','','2026-10-01 01:00:00.000000',9,NULL,'{"language": "zh", "category": "refund", "offered": null, "listed": ["INV-202609-7005", "INV-202609-7006"], "listed_for_request": true, "just_filed": false, "no_duplicate": false, "invoice_id": null, "question": "", "sections": [], "tokens_used": 0, "cost": 0}',0);
INSERT INTO "tickets" VALUES('person','person@example.org','C6','','2026-10-01 01:00:00.000000',11,'{"reason": "person", "summary": "The customer asked for a person.\nCustomer: \u671b\u5c71\u6c11\u5bbf <person@example.org>, pro yearly (active).\nTheir words: \u8f6c\u4eba\u5de5"}','{"language": "zh", "category": "other", "offered": null, "listed": [], "listed_for_request": false, "just_filed": false, "no_duplicate": false, "invoice_id": null, "question": "", "sections": [], "tokens_used": 0, "cost": 0}',0);
INSERT INTO "tickets" VALUES('rejected','rejected@example.org','C8','','2026-10-01 01:00:00.000000',13,NULL,'{"language": "zh", "category": "refund", "offered": null, "listed": [], "listed_for_request": false, "just_filed": true, "no_duplicate": false, "invoice_id": "INV-202609-7009", "question": "", "sections": [], "tokens_used": 0, "cost": 0}',0);
INSERT INTO "tickets" VALUES('T-A73B7AEE0D',NULL,NULL,'','2026-10-01 01:00:00.000000',15,NULL,'{"language": "zh", "category": "api", "offered": null, "listed": [], "listed_for_request": false, "just_filed": false, "no_duplicate": false, "invoice_id": null, "question": "\u63a5\u53e3\u62a5 e5001", "sections": ["KB-error-011#fix"], "tokens_used": 0, "cost": 0}',0);
CREATE TABLE tokens (
	name TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	roles JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	revoked_at DATETIME, 
	PRIMARY KEY (name), 
	UNIQUE (hash)
);
INSERT INTO "tokens" VALUES('mei','5bedb53f0e8c9ebc75ceeb1bc59101a6bd27cf5966d4fa696cbd83d71c8ffde3','["approver", "helpdesk", "staff"]','2027-01-02 14:07:33.091641',NULL);
CREATE TABLE traces (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	ticket_id TEXT NOT NULL, 
	stored_at DATETIME NOT NULL, 
	turn TEXT NOT NULL, 
	FOREIGN KEY(ticket_id) REFERENCES tickets (id) ON DELETE CASCADE
);
INSERT INTO "traces" VALUES(1,'pending','2027-01-02 14:07:49.104049','{"format":1,"ticket_id":"pending","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C1","email":"pending@example.org","name":"临江茶行","subscriptions":[{"id":"S1","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7001","amount":"950.00","status":"paid","paid_at":"2026-09-24T02:00:00Z","period_start":"2026-09-24","period_end":"2027-09-24","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S1","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898869.0725067,"seconds":0.00011801719665527344},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7001","amount":"950.00","status":"paid","paid_at":"2026-09-24T02:00:00Z","period_start":"2026-09-24","period_end":"2027-09-24","first_purchase":true,"subscription":"S1"}],"started":1798898869.072644,"seconds":0.00007510185241699219},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7001"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"950.00","days_since_payment":7,"months_left":11,"invoice_id":"INV-202609-7001"},"started":1798898869.0727334,"seconds":0.0017733573913574219},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7001"},"ok":true,"result":{"id":"RF-610761B793","ticket_id":"pending","invoice_id":"INV-202609-7001","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.082126Z"},"started":1798898869.0745184,"seconds":0.01453542709350586}],"notices":["您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-610761B793），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。"],"drafts":[{"text":"您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-610761B793），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。","problems":[]}],"reply":"您好，您的专业版年付账单 INV-202609-7001 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-610761B793），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[{"id":"RF-610761B793","ticket_id":"pending","invoice_id":"INV-202609-7001","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.082126Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898868.9949384,"seconds":0.0182797908782959},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898869.0140738,"seconds":0.05711817741394043},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898869.0721037,"seconds":0.017201900482177734},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898869.090112,"seconds":0.0000362396240234375},{"node":"check","summary":"passed","started":1798898869.0905893,"seconds":0.0002224445343017578},{"node":"approval","summary":"RF-610761B793 is pending","started":1798898869.0912507,"seconds":4.0531158447265625e-6}],"model_calls":[],"seconds":0.12015070100000003}');
INSERT INTO "traces" VALUES(2,'large','2027-01-02 14:07:49.181755','{"format":1,"ticket_id":"large","at":"2026-10-01T01:00:00Z","message":"I want a refund, please.","language":"en","engine":"local","version":"v7@2ad25446","account":{"id":"C2","email":"large@example.org","name":"北辰建材","subscriptions":[{"id":"S2","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7002","amount":"2850.00","status":"paid","paid_at":"2026-09-25T02:00:00Z","period_start":"2026-09-25","period_end":"2027-09-25","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"i want a refund, please."}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-004","KB-refund-005","KB-refund-006","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-004","key":"main","title":"Monthly plans are not refundable","heading":"Is a monthly plan refundable?","text":"Monthly plans are not refundable, except for a double charge, which is refundable in full. If you do not want to continue, turn off auto-renew under Settings > Subscription. Your service runs to the end of the current period, and you will not be charged again.","language":"en"},{"article_id":"KB-refund-005","key":"main","title":"Where a refund goes and when it arrives","heading":"Where does a refund go, and how long does it take to arrive?","text":"After approval, a refund goes back to the original payment method. It takes 1–3 working days for WeChat Pay and Alipay, 3–7 working days for cards, and 5–10 working days for a bank transfer.","language":"en"},{"article_id":"KB-refund-006","key":"how","title":"Asking for a refund and its review","heading":"How do I ask for a refund?","text":"To ask for a refund, send us a ticket from your registered email and say which invoice it is for. A person reviews every refund, which takes 1 working day. Above ¥1,000, finance reviews it too, which adds 1 working day.","language":"en"},{"article_id":"KB-refund-001","key":"main","title":"Refund rules in brief","heading":"What is the refund policy?","text":"Yearly plans are refundable in full within 14 days of a first purchase or 7 days of a renewal; after that, only whole months left are refundable, less 10%. Monthly plans are not refundable. Enterprise follows its contract, and charges for upgrades or added seats are handled individually. A double charge is refundable in full on any plan. A person reviews every refund.","language":"en"},{"article_id":"KB-refund-003","key":"main","title":"Prorated refunds for yearly plans","heading":"How much of a yearly plan is refundable after the full refund window?","text":"After the full refund window, a yearly plan is refundable for the whole months left, less 10%: amount paid × whole months left ÷ 12 × 0.9. For example, a ¥950 plan ending on 2027-05-20 has 7 whole months left on 2026-10-01, which gives ¥498.75. With less than 1 whole month left, there is no refund. The subscription ends once the refund is approved.","language":"en"},{"article_id":"KB-refund-002","key":"main","title":"Full refund window for yearly plans","heading":"How long do I have to get a full refund on a yearly plan?","text":"A yearly plan is refundable in full within 14 days of a first purchase, or within 7 days of a renewal, the last day included. We count calendar days in China time, from the day of payment (day 0) to the day we receive your message. This does not apply to Enterprise, which follows its contract.","language":"en"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S2","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898869.1651487,"seconds":0.00009942054748535156},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7002","amount":"2850.00","status":"paid","paid_at":"2026-09-25T02:00:00Z","period_start":"2026-09-25","period_end":"2027-09-25","first_purchase":true,"subscription":"S2"}],"started":1798898869.165262,"seconds":0.00006771087646484375},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7002"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"2850.00","days_since_payment":6,"months_left":11,"invoice_id":"INV-202609-7002"},"started":1798898869.16534,"seconds":0.000629425048828125},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7002"},"ok":true,"result":{"id":"RF-661B49F6E6","ticket_id":"large","invoice_id":"INV-202609-7002","amount":"2850.00","rule":"first_purchase","status":"pending","approvals_needed":2,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.171953Z"},"started":1798898869.1659796,"seconds":0.007510662078857422}],"notices":["Your Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-661B49F6E6 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends."],"drafts":[{"text":"Your Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-661B49F6E6 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.","problems":[]}],"reply":"Hello,\nYour Pro yearly invoice INV-202609-7002 is within 14 days of your first purchase, so it qualifies for a full refund of ¥2,850.00. I have submitted refund request RF-661B49F6E6 for ¥2,850.00. A person will review it, and we will tell you the decision here. As it is above ¥1,000, finance reviews it too, so two people must approve it. If the refund is approved, the subscription ends.\n\nSources: “Full refund window for yearly plans”","sources":[{"id":"KB-refund-002","title":"Full refund window for yearly plans"}],"refunds":[{"id":"RF-661B49F6E6","ticket_id":"large","invoice_id":"INV-202609-7002","amount":"2850.00","rule":"first_purchase","status":"pending","approvals_needed":2,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.171953Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898869.1224954,"seconds":0.03738093376159668},{"node":"retrieve","summary":"KB-refund-004, KB-refund-005, KB-refund-006, KB-refund-001, KB-refund-003","started":1798898869.1605532,"seconds":0.0036945343017578125},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898869.1647677,"seconds":0.00891256332397461},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898869.1743164,"seconds":0.00006341934204101562},{"node":"check","summary":"passed","started":1798898869.1747773,"seconds":0.00017547607421875},{"node":"approval","summary":"RF-661B49F6E6 is pending","started":1798898869.1793697,"seconds":5.7220458984375e-6}],"model_calls":[],"seconds":0.06069758600000341}');
INSERT INTO "traces" VALUES(3,'approved','2027-01-02 14:07:49.221460','{"format":1,"ticket_id":"approved","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C3","email":"approved@example.org","name":"杏林药房","subscriptions":[{"id":"S3","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7003","amount":"374.00","status":"paid","paid_at":"2026-09-26T02:00:00Z","period_start":"2026-09-26","period_end":"2027-09-26","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S3","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898869.2048438,"seconds":0.00009012222290039062},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7003","amount":"374.00","status":"paid","paid_at":"2026-09-26T02:00:00Z","period_start":"2026-09-26","period_end":"2027-09-26","first_purchase":true,"subscription":"S3"}],"started":1798898869.2049465,"seconds":0.00005793571472167969},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7003"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"374.00","days_since_payment":5,"months_left":11,"invoice_id":"INV-202609-7003"},"started":1798898869.2050147,"seconds":0.0005517005920410156},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7003"},"ok":true,"result":{"id":"RF-F6A9BF5057","ticket_id":"approved","invoice_id":"INV-202609-7003","amount":"374.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.207234Z"},"started":1798898869.2055752,"seconds":0.007103919982910156}],"notices":["您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-F6A9BF5057），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。"],"drafts":[{"text":"您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-F6A9BF5057），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。","problems":[]}],"reply":"您好，您的标准版年付账单 INV-202609-7003 在首次购买后 14 天内，可以全额退款 ¥374.00。已为您提交退款申请（RF-F6A9BF5057），金额 ¥374.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[{"id":"RF-F6A9BF5057","ticket_id":"approved","invoice_id":"INV-202609-7003","amount":"374.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.207234Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898869.1970556,"seconds":0.0030477046966552734},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898869.2005184,"seconds":0.0035483837127685547},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898869.204475,"seconds":0.008376359939575195},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898869.2133064,"seconds":0.000023603439331054688},{"node":"check","summary":"passed","started":1798898869.2136414,"seconds":0.00019741058349609375},{"node":"approval","summary":"RF-F6A9BF5057 is pending","started":1798898869.2141752,"seconds":3.5762786865234375e-6}],"model_calls":[],"seconds":0.02852544899997156}');
INSERT INTO "traces" VALUES(4,'offer','2027-01-02 14:07:49.272534','{"format":1,"ticket_id":"offer","at":"2026-10-01T01:00:00Z","message":"现在退款能退多少？","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C4","email":"offer@example.org","name":"听雨工作室","subscriptions":[{"id":"S4","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7004","amount":"950.00","status":"paid","paid_at":"2026-09-17T02:00:00Z","period_start":"2026-09-17","period_end":"2027-09-17","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"现在退款能退多少?"}],"refund":"ask","duplicate":false,"handoff":null},"retrieved":["KB-refund-003","KB-refund-001","KB-invoice-004","KB-refund-002","KB-refund-006"],"passages":[{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S4","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898869.261114,"seconds":0.00010251998901367188},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7004","amount":"950.00","status":"paid","paid_at":"2026-09-17T02:00:00Z","period_start":"2026-09-17","period_end":"2027-09-17","first_purchase":true,"subscription":"S4"}],"started":1798898869.2612317,"seconds":0.00005888938903808594},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7004"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"950.00","days_since_payment":14,"months_left":11,"invoice_id":"INV-202609-7004"},"started":1798898869.2613013,"seconds":0.0006113052368164062}],"notices":["您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。"],"drafts":[{"text":"您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。","problems":[]}],"reply":"您好，您的专业版年付账单 INV-202609-7004 在首次购买后 14 天内，可以全额退款 ¥950.00。退款通过后，订阅将随之结束。需要我为您提交退款申请吗？回复「确认退款」即可，这个金额保留到 2026-10-08。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: ask","started":1798898869.2330396,"seconds":0.023345947265625},{"node":"retrieve","summary":"KB-refund-003, KB-refund-001, KB-invoice-004, KB-refund-002, KB-refund-006","started":1798898869.2570724,"seconds":0.0030744075775146484},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility","started":1798898869.2606685,"seconds":0.0014190673828125},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898869.2625322,"seconds":0.000022172927856445312},{"node":"check","summary":"passed","started":1798898869.2629213,"seconds":0.00014781951904296875}],"model_calls":[],"seconds":0.0439622260000192}');
INSERT INTO "traces" VALUES(5,'which','2027-01-02 14:07:49.301884','{"format":1,"ticket_id":"which","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C5","email":"which@example.org","name":"双桥贸易","subscriptions":[{"id":"S5","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7005","amount":"374.00","status":"paid","paid_at":"2026-09-27T02:00:00Z","period_start":"2026-09-27","period_end":"2027-09-27","first_purchase":true}]},{"id":"S6","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7006","amount":"950.00","status":"paid","paid_at":"2026-09-28T02:00:00Z","period_start":"2026-09-28","period_end":"2027-09-28","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S5","plan":"standard","cycle":"yearly","status":"active","seats":1,"auto_renew":true},{"id":"S6","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898869.2947578,"seconds":0.00011444091796875},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7006","amount":"950.00","status":"paid","paid_at":"2026-09-28T02:00:00Z","period_start":"2026-09-28","period_end":"2027-09-28","first_purchase":true,"subscription":"S6"},{"id":"INV-202609-7005","amount":"374.00","status":"paid","paid_at":"2026-09-27T02:00:00Z","period_start":"2026-09-27","period_end":"2027-09-27","first_purchase":true,"subscription":"S5"}],"started":1798898869.2948868,"seconds":0.00006842613220214844}],"notices":["您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？"],"drafts":[{"text":"您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？","problems":[]}],"reply":"您好，您有不止一笔账单可能适用：标准版年付 INV-202609-7005（¥374.00）；专业版年付 INV-202609-7006（¥950.00）。请问您指的是哪一笔？","sources":[],"refunds":[],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898869.285744,"seconds":0.0066297054290771484},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898869.2929418,"seconds":0.0007281303405761719},{"node":"act","summary":"list_subscriptions, list_invoices","started":1798898869.294124,"seconds":0.0009779930114746094},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898869.2995832,"seconds":0.000025987625122070312},{"node":"check","summary":"passed","started":1798898869.2999833,"seconds":0.0002200603485107422}],"model_calls":[],"seconds":0.017858522999972593}');
INSERT INTO "traces" VALUES(6,'person','2027-01-02 14:07:49.344697','{"format":1,"ticket_id":"person","at":"2026-10-01T01:00:00Z","message":"转人工","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C6","email":"person@example.org","name":"望山民宿","subscriptions":[{"id":"S7","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7007","amount":"950.00","status":"paid","paid_at":"2026-09-20T02:00:00Z","period_start":"2026-09-20","period_end":"2027-09-20","first_purchase":true}]}]},"reading":{"category":"other","issues":[],"refund":"none","duplicate":false,"handoff":"person"},"retrieved":[],"passages":[],"tools":[],"notices":["已为您转接人工客服，同事会查看这次对话并在这里回复您。"],"drafts":[],"reply":"您好，已为您转接人工客服，同事会查看这次对话并在这里回复您。","sources":[],"refunds":[],"handoff":{"reason":"person","summary":"The customer asked for a person.\nCustomer: 望山民宿 <person@example.org>, pro yearly (active).\nTheir words: 转人工"},"steps":[{"node":"classify","summary":"other; issues: none; needs a person: person","started":1798898869.3196528,"seconds":0.0173647403717041},{"node":"handoff","summary":"person","started":1798898869.3376827,"seconds":0.00013256072998046875}],"model_calls":[],"seconds":0.03273093399997151}');
INSERT INTO "traces" VALUES(7,'rejected','2027-01-02 14:07:49.381494','{"format":1,"ticket_id":"rejected","at":"2026-10-01T01:00:00Z","message":"我要退款","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C8","email":"rejected@example.org","name":"青石面馆","subscriptions":[{"id":"S9","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true,"invoices":[{"id":"INV-202609-7009","amount":"950.00","status":"paid","paid_at":"2026-09-23T02:00:00Z","period_start":"2026-09-23","period_end":"2027-09-23","first_purchase":true}]}]},"reading":{"category":"refund","issues":[{"kind":"refund","query":"我要退款"}],"refund":"request","duplicate":false,"handoff":null},"retrieved":["KB-refund-005","KB-refund-006","KB-invoice-004","KB-refund-001","KB-refund-003","KB-refund-002"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"},{"article_id":"KB-refund-006","key":"how","title":"退款的申请和审核","heading":"怎么申请退款？","text":"申请退款请用注册邮箱提交工单，说明要退哪一笔账单。每笔退款都由人工审核，需要 1 个工作日；金额超过 ¥1,000 的还需财务复核，再加 1 个工作日。","language":"zh"},{"article_id":"KB-invoice-004","key":"main","title":"退款后发票的处理","heading":"开过发票影响退款吗，退款后发票怎么处理？","text":"开过发票不影响退款。全额退款时，原发票会自动红冲；部分退款时，原发票红冲后，会按未退还的金额重开一张。","language":"zh"},{"article_id":"KB-refund-001","key":"main","title":"退款规则概览","heading":"云簿的退款规则是什么？","text":"年付首购 14 天内、续费 7 天内可全额退款，之后按剩余整月折算并扣除 10%，不足 1 个整月不退。月付不退款；企业版按合同处理，升级差价和加购席位需人工处理。任何套餐的重复扣款都可全额退。每笔退款均须人工审核。","language":"zh"},{"article_id":"KB-refund-003","key":"main","title":"年付套餐按剩余整月退款","heading":"过了全额退款期限，年付能退多少？","text":"年付过了全额退款期限后，按剩余整月退款并扣除 10%：实付金额 × 剩余整月数 ÷ 12 × 0.9，不足 1 个整月不退。例如年费 ¥950，2027-05-20 到期，2026-10-01 申请，剩 7 个整月，可退 ¥498.75。退款批准后订阅即终止。","language":"zh"},{"article_id":"KB-refund-002","key":"main","title":"年付套餐的全额退款期限","heading":"年付多少天内可以全额退款？","text":"年付套餐首次购买后 14 天内、续费后 7 天内可申请全额退款，含第 14 天和第 7 天当天。天数按北京时间的自然日计算，付款当天为第 0 天，以我们收到您消息的日期为准。企业版不适用，按合同约定处理。","language":"zh"}],"tools":[{"name":"list_subscriptions","arguments":{},"ok":true,"result":[{"id":"S9","plan":"pro","cycle":"yearly","status":"active","seats":1,"auto_renew":true}],"started":1798898869.3644722,"seconds":0.00008940696716308594},{"name":"list_invoices","arguments":{},"ok":true,"result":[{"id":"INV-202609-7009","amount":"950.00","status":"paid","paid_at":"2026-09-23T02:00:00Z","period_start":"2026-09-23","period_end":"2027-09-23","first_purchase":true,"subscription":"S9"}],"started":1798898869.3645759,"seconds":0.00006079673767089844},{"name":"check_refund_eligibility","arguments":{"invoice_id":"INV-202609-7009"},"ok":true,"result":{"day":"2026-10-01","rule":"first_purchase","amount":"950.00","days_since_payment":8,"months_left":11,"invoice_id":"INV-202609-7009"},"started":1798898869.3646538,"seconds":0.0005984306335449219},{"name":"create_refund_request","arguments":{"invoice_id":"INV-202609-7009"},"ok":true,"result":{"id":"RF-CB6FA6BF03","ticket_id":"rejected","invoice_id":"INV-202609-7009","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.367235Z"},"started":1798898869.3652613,"seconds":0.010661602020263672}],"notices":["您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CB6FA6BF03），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。"],"drafts":[{"text":"您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CB6FA6BF03），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。","problems":[]}],"reply":"您好，您的专业版年付账单 INV-202609-7009 在首次购买后 14 天内，可以全额退款 ¥950.00。已为您提交退款申请（RF-CB6FA6BF03），金额 ¥950.00，正在等待人工审核，结果会在这里通知您。退款通过后，订阅将随之结束。\n\n参考：《年付套餐的全额退款期限》","sources":[{"id":"KB-refund-002","title":"年付套餐的全额退款期限"}],"refunds":[{"id":"RF-CB6FA6BF03","ticket_id":"rejected","invoice_id":"INV-202609-7009","amount":"950.00","rule":"first_purchase","status":"pending","approvals_needed":1,"approved_by":[],"note":null,"created_at":"2027-01-02T14:07:49.367235Z"}],"handoff":null,"steps":[{"node":"classify","summary":"refund; issues: refund; refund: request","started":1798898869.354719,"seconds":0.005752086639404297},{"node":"retrieve","summary":"KB-refund-005, KB-refund-006, KB-invoice-004, KB-refund-001, KB-refund-003","started":1798898869.3610344,"seconds":0.002547740936279297},{"node":"act","summary":"list_subscriptions, list_invoices, check_refund_eligibility, create_refund_request","started":1798898869.3641014,"seconds":0.012031316757202148},{"node":"draft","summary":"0 answered, 1 rendered from stored state","started":1798898869.3768146,"seconds":0.00003266334533691406},{"node":"check","summary":"passed","started":1798898869.3772695,"seconds":0.00019121170043945312},{"node":"approval","summary":"RF-CB6FA6BF03 is pending","started":1798898869.3779316,"seconds":4.5299530029296875e-6}],"model_calls":[],"seconds":0.02823542499999121}');
INSERT INTO "traces" VALUES(8,'T-A73B7AEE0D','2027-01-02 14:07:49.428534','{"format":1,"ticket_id":"T-A73B7AEE0D","at":"2026-10-01T01:00:00Z","message":"接口报 E5001","language":"zh","engine":"local","version":"v7@2ad25446","account":null,"reading":{"category":"api","issues":[{"kind":"question","query":"接口报 e5001"}],"refund":"none","duplicate":false,"handoff":null},"retrieved":["KB-error-011","KB-invoice-007","KB-technical-002","KB-account-005","KB-api-001"],"passages":[{"article_id":"KB-error-011","key":"fix","title":"E5001 API 调用频率超限","heading":"遇到 E5001 怎么办？","text":"E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。","language":"zh"},{"article_id":"KB-invoice-007","key":"main","title":"接收与重新发送电子发票","heading":"发票怎么发给我，没收到怎么办？","text":"我们的发票均为电子发票，通过邮件发送。如果没有收到，请先查看垃圾邮件；您也可以在「设置 > 发票管理」中修改接收邮箱并重新发送。","language":"zh"},{"article_id":"KB-technical-002","key":"how","title":"导出凭证和报表","heading":"怎么导出凭证和报表？","text":"凭证和报表都可以导出，格式为 .xlsx（Excel 文件）。导出后的下载链接 7 天内有效，请及时下载保存；如果链接已过期，重新导出一次即可。","language":"zh"},{"article_id":"KB-account-005","key":"how","title":"两步验证","heading":"两步验证怎么用？","text":"云簿支持两步验证：开启后，登录时需要输入身份验证器 App 生成的 6 位动态码。请保存好恢复码，手机丢失时可以用它登录。","language":"zh"},{"article_id":"KB-api-001","key":"start","title":"开始使用开放 API","heading":"怎么开通并调用 API？","text":"开放 API 需要标准版及以上套餐，免费版不能使用。请在「设置 > 开放 API」中创建密钥（API Key），调用时把它作为 Bearer Token 放在 Authorization 请求头中。","language":"zh"}],"tools":[],"notices":[],"drafts":[{"text":"E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。","problems":[]}],"reply":"您好，E5001（HTTP 429）表示 API 调用超过了频率上限：标准版每分钟 60 次，专业版每分钟 600 次。请按响应头 Retry-After 给出的时间等待后再重试，并降低调用频率。\n\n参考：《E5001 API 调用频率超限》","sources":[{"id":"KB-error-011","title":"E5001 API 调用频率超限"}],"refunds":[],"handoff":null,"steps":[{"node":"classify","summary":"api; issues: question","started":1798898869.3982463,"seconds":0.01680445671081543},{"node":"retrieve","summary":"KB-error-011, KB-invoice-007, KB-technical-002, KB-account-005, KB-api-001","started":1798898869.4191556,"seconds":0.004701137542724609},{"node":"act","summary":"no tools","started":1798898869.424478,"seconds":0.000030279159545898438},{"node":"draft","summary":"1 answered, 0 rendered from stored state","started":1798898869.4248853,"seconds":0.00004649162292480469},{"node":"check","summary":"passed","started":1798898869.4252338,"seconds":0.00016689300537109375}],"model_calls":[],"seconds":0.03178780700000061}');
INSERT INTO "traces" VALUES(9,'approved','2027-01-02 14:07:59.130803','{"format":1,"ticket_id":"approved","at":"2027-01-02T14:07:59.079052Z","message":"","language":"zh","engine":"local","version":"v7@2ad25446","account":{"id":"C3","email":"approved@example.org","name":"杏林药房","subscriptions":[{"id":"S3","plan":"standard","cycle":"yearly","status":"canceled","seats":1,"auto_renew":false,"invoices":[{"id":"INV-202609-7003","amount":"374.00","status":"refunded","paid_at":"2026-09-26T02:00:00Z","period_start":"2026-09-26","period_end":"2027-09-26","first_purchase":true}]}]},"reading":null,"retrieved":["KB-refund-005"],"passages":[{"article_id":"KB-refund-005","key":"main","title":"退款方式和到账时间","heading":"退款退到哪里，多久到账？","text":"退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。","language":"zh"}],"tools":[],"notices":["账单 INV-202609-7003 的退款申请（RF-F6A9BF5057）已通过审核，金额 ¥374.00。对应的订阅已结束。退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。"],"drafts":[],"reply":"您好，账单 INV-202609-7003 的退款申请（RF-F6A9BF5057）已通过审核，金额 ¥374.00。对应的订阅已结束。退款在审核通过后原路退回到您付款时使用的账户。微信和支付宝 1–3 个工作日到账，银行卡（Visa、Mastercard）3–7 个工作日，对公转账 5–10 个工作日。\n\n参考：《退款方式和到账时间》","sources":[{"id":"KB-refund-005","title":"退款方式和到账时间"}],"refunds":[{"id":"RF-F6A9BF5057","ticket_id":"approved","invoice_id":"INV-202609-7003","amount":"374.00","rule":"first_purchase","status":"approved","approvals_needed":1,"approved_by":["Li Na"],"note":null,"created_at":"2027-01-02T14:07:49.207234Z"}],"handoff":null,"steps":[{"node":"approval","summary":"RF-F6A9BF5057 is approved","started":1798898879.0886025,"seconds":0.000011682510375976562}],"model_calls":[],"seconds":0.053554990000009184}');
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	events JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "webhooks" VALUES('WH-1CB21F7402','http://receiver.invalid/hook','whsec_aTH6V4H7aM+f0xFjydFSF7EZfnnXXlv8x3r4QYnn0t0=','["refund.approved"]');
CREATE TABLE workers (
	id TEXT NOT NULL, 
	seen_at DATETIME NOT NULL, 
	counts JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE workflow_events (
    workflow_uuid TEXT NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid) 
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_events_history (
    workflow_uuid TEXT NOT NULL,
    function_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    value TEXT NOT NULL, "serialization" TEXT DEFAULT NULL,
    PRIMARY KEY (workflow_uuid, function_id, key),
    FOREIGN KEY (workflow_uuid) REFERENCES workflow_status(workflow_uuid)
        ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE TABLE workflow_input (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    inputs TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_input" VALUES('d6016bb3-7c8f-4626-8b35-8dcf6087951e','{"namedArgs":{},"positionalArgs":["approved","RF-F6A9BF5057"]}',1798898883000);
INSERT INTO "workflow_input" VALUES('a86562f1-90bb-4347-8a10-57701b8c308f','{"namedArgs":{},"positionalArgs":["WH-1CB21F7402","approved"]}',1798898883000);
INSERT INTO "workflow_input" VALUES('70f53498-4fef-4e9a-902a-7ff8e1498663','{"namedArgs":{},"positionalArgs":["WH-1CB21F7402","approved"]}',1798898883000);
CREATE TABLE workflow_output (
    workflow_uuid TEXT NOT NULL PRIMARY KEY,
    output TEXT,
    error TEXT,
    retention_timestamp INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000)
);
INSERT INTO "workflow_output" VALUES('d6016bb3-7c8f-4626-8b35-8dcf6087951e','null',NULL,1798898883000);
INSERT INTO "workflow_output" VALUES('a86562f1-90bb-4347-8a10-57701b8c308f','null',NULL,1798898883000);
CREATE TABLE workflow_schedules (
    schedule_id TEXT PRIMARY KEY,
    schedule_name TEXT NOT NULL UNIQUE,
    workflow_name TEXT NOT NULL,
    workflow_class_name TEXT,
    schedule TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'ACTIVE',
    context TEXT NOT NULL
, "last_fired_at" TEXT DEFAULT NULL, "automatic_backfill" BOOLEAN NOT NULL DEFAULT FALSE, "cron_timezone" TEXT DEFAULT NULL, "queue_name" TEXT DEFAULT NULL, "application_name" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL, "queue_partition_key" TEXT DEFAULT NULL);
CREATE TABLE workflow_status (
    workflow_uuid TEXT PRIMARY KEY,
    status TEXT,
    name TEXT,
    authenticated_user TEXT,
    assumed_role TEXT,
    authenticated_roles TEXT,
    request TEXT,
    output TEXT,
    error TEXT,
    executor_id TEXT,
    created_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    updated_at INTEGER NOT NULL DEFAULT (strftime('%s','now') * 1000),
    application_version TEXT,
    application_id TEXT,
    class_name TEXT DEFAULT NULL,
    config_name TEXT DEFAULT NULL,
    recovery_attempts INTEGER DEFAULT 0,
    queue_name TEXT,
    workflow_timeout_ms INTEGER,
    workflow_deadline_epoch_ms INTEGER,
    inputs TEXT,
    started_at_epoch_ms INTEGER,
    deduplication_id TEXT,
    priority INTEGER NOT NULL DEFAULT 0
, queue_partition_key TEXT, forked_from TEXT, "owner_xid" TEXT DEFAULT NULL, "parent_workflow_id" TEXT DEFAULT NULL, "serialization" TEXT DEFAULT NULL, "delay_until_epoch_ms" BIGINT DEFAULT NULL, "was_forked_from" BOOLEAN NOT NULL DEFAULT FALSE, "rate_limited" BOOLEAN NOT NULL DEFAULT FALSE, "completed_at" BIGINT, "attributes" TEXT, "schedule_name" TEXT, "debounce_deadline_epoch_ms" BIGINT DEFAULT NULL, "is_debounced" BOOLEAN NOT NULL DEFAULT FALSE, "application_name" TEXT DEFAULT NULL, "creator_xid" TEXT DEFAULT NULL, "suspend_key" TEXT DEFAULT NULL, "archive_pending" BOOLEAN DEFAULT NULL, "result_waiter_ids" TEXT DEFAULT NULL, "object_name" TEXT DEFAULT NULL, "object_id" TEXT DEFAULT NULL);
INSERT INTO "workflow_status" VALUES('d6016bb3-7c8f-4626-8b35-8dcf6087951e','SUCCESS','announce',NULL,NULL,NULL,NULL,NULL,NULL,'host-10009-bb1a',1798898883000,1798898883000,'1',NULL,NULL,NULL,1,'tickets',NULL,NULL,NULL,1798898883000,NULL,0,'approved',NULL,NULL,NULL,'portable_json',NULL,0,0,1798898883000,'null',NULL,NULL,0,'supportpilot','e1340e24-12e3-4c19-a7db-8b3dc25e6a05',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('a86562f1-90bb-4347-8a10-57701b8c308f','SUCCESS','deliver',NULL,NULL,NULL,NULL,NULL,NULL,'host-10009-bb1a',1798898883000,1798898883000,'1',NULL,NULL,NULL,1,'webhooks',NULL,NULL,NULL,1798898883000,NULL,0,'WH-1CB21F7402 approved',NULL,NULL,NULL,'portable_json',NULL,0,0,1798898883000,'null',NULL,NULL,0,'supportpilot','a296053b-8125-48f0-a3b5-f27d6b744b34',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "workflow_status" VALUES('70f53498-4fef-4e9a-902a-7ff8e1498663','ENQUEUED','deliver',NULL,NULL,NULL,NULL,NULL,NULL,NULL,1798898883000,1798898883000,'1',NULL,NULL,NULL,0,'webhooks',NULL,NULL,NULL,NULL,NULL,0,'WH-1CB21F7402 approved',NULL,NULL,NULL,'portable_json',1,0,0,NULL,'null',NULL,NULL,0,'supportpilot','a4d91300-f423-42b7-9d93-05636d54efb2',NULL,NULL,NULL,NULL,NULL);
CREATE INDEX ix_customers_demo ON customers (demo);
CREATE INDEX ix_subscriptions_customer_id ON subscriptions (customer_id);
CREATE INDEX ix_tickets_customer_id ON tickets (customer_id);
CREATE INDEX tickets_by_age ON tickets (created_at);
CREATE INDEX tickets_with_staff ON tickets (created_at) WHERE handoff IS NOT NULL;
CREATE INDEX entries_to_relay ON audit_log (id) WHERE NOT relayed;
CREATE INDEX ix_audit_log_ticket_id ON audit_log (ticket_id);
CREATE INDEX ix_invoices_subscription_id ON invoices (subscription_id);
CREATE INDEX ix_messages_ticket_id ON messages (ticket_id);
CREATE INDEX ix_quotes_invoice_id ON quotes (invoice_id);
CREATE INDEX ix_quotes_ticket_id ON quotes (ticket_id);
CREATE INDEX ix_refund_requests_customer_id ON refund_requests (customer_id);
CREATE INDEX ix_refund_requests_status ON refund_requests (status);
CREATE INDEX ix_refund_requests_ticket_id ON refund_requests (ticket_id);
CREATE UNIQUE INDEX one_live_request_an_invoice ON refund_requests (invoice_id) WHERE status IN ('pending', 'approved');
CREATE INDEX ix_traces_stored_at ON traces (stored_at);
CREATE INDEX ix_traces_ticket_id ON traces (ticket_id);
CREATE INDEX workflow_status_created_at_index ON workflow_status (created_at);
CREATE INDEX idx_workflow_topic ON notifications (destination_uuid, topic);
CREATE INDEX "idx_workflow_status_delayed" ON "workflow_status" ("delay_until_epoch_ms") WHERE status = 'DELAYED';
CREATE INDEX "idx_workflow_status_forked_from" ON "workflow_status" ("forked_from") WHERE "forked_from" IS NOT NULL;
CREATE INDEX "idx_workflow_status_parent_workflow_id" ON "workflow_status" ("parent_workflow_id") WHERE "parent_workflow_id" IS NOT NULL;
CREATE UNIQUE INDEX "uq_workflow_status_dedup_id" ON "workflow_status" ("queue_name", "deduplication_id") WHERE "deduplication_id" IS NOT NULL;
CREATE INDEX "idx_workflow_status_pending" ON "workflow_status" ("created_at") WHERE "status" = 'PENDING';
CREATE INDEX "idx_workflow_status_failed" ON "workflow_status" ("status", "created_at") WHERE "status" IN ('ERROR', 'CANCELLED', 'MAX_RECOVERY_ATTEMPTS_EXCEEDED');
CREATE INDEX "idx_workflow_status_rate_limited" ON "workflow_status" ("queue_name", "started_at_epoch_ms") WHERE "rate_limited" = TRUE;
CREATE INDEX "idx_workflow_status_completed_at" ON "workflow_status" ("completed_at") WHERE "completed_at" IS NOT NULL;
CREATE INDEX "idx_workflow_status_started_at" ON "workflow_status" ("started_at_epoch_ms") WHERE "started_at_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_workflow_status_schedule_name" ON "workflow_status" ("schedule_name") WHERE "schedule_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_owner_version"
    ON application_versions ("application_name", "version_name")
    WHERE "application_name" IS NOT NULL;
CREATE UNIQUE INDEX "uq_application_versions_unclaimed_version"
    ON application_versions ("version_name")
    WHERE "application_name" IS NULL;
CREATE INDEX idx_workflow_input_retention
    ON workflow_input (retention_timestamp);
CREATE INDEX idx_workflow_output_retention
    ON workflow_output (retention_timestamp);
CREATE INDEX idx_operation_outputs_retention
    ON operation_outputs (retention_timestamp);
CREATE INDEX "idx_workflow_status_in_flight_v2" ON "workflow_status" ("queue_name", "status", "priority", "created_at", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING');
CREATE INDEX "idx_workflow_status_partition_dequeue_v3" ON "workflow_status" ("queue_name", "status", "queue_partition_key", "priority", "created_at", "workflow_uuid", "application_name") WHERE "status" IN ('ENQUEUED', 'PENDING') AND "queue_partition_key" IS NOT NULL;
CREATE INDEX "idx_operation_outputs_completed_at_function_name_v2" ON "operation_outputs" ("completed_at_epoch_ms", "function_name", "application_name");
CREATE INDEX "idx_application_versions_timestamp" ON "application_versions" ("version_timestamp" DESC);
CREATE INDEX "idx_application_versions_owner_timestamp" ON "application_versions" ("application_name", "version_timestamp" DESC);
CREATE INDEX "idx_workflow_status_suspended" ON "workflow_status" ("delay_until_epoch_ms") WHERE "status" = 'SUSPENDED';
CREATE INDEX "idx_workflow_status_deadline_v2" ON "workflow_status" ("workflow_deadline_epoch_ms") WHERE "status" IN ('ENQUEUED', 'PENDING', 'DELAYED', 'SUSPENDED') AND "workflow_deadline_epoch_ms" IS NOT NULL;
CREATE INDEX "idx_external_objects_store_created_at" ON "external_objects" ("store_id", "created_at");
CREATE INDEX "idx_workflow_status_archive_pending" ON "workflow_status" ("application_name", "completed_at", "workflow_uuid") WHERE "archive_pending" IS TRUE;
CREATE INDEX "idx_workflow_status_object" ON "workflow_status" ("object_name", "created_at", "application_name") WHERE "object_name" IS NOT NULL;
CREATE INDEX "idx_workflow_status_object_id" ON "workflow_status" ("object_id", "created_at", "application_name") WHERE "object_id" IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('audit_log',27);
INSERT INTO "sqlite_sequence" VALUES('messages',18);
INSERT INTO "sqlite_sequence" VALUES('traces',9);
COMMIT;
